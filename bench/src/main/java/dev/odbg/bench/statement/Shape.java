package dev.odbg.bench.statement;

import dev.odbg.Odbg;
import dev.odbg.Statement;
import dev.odbg.bench.fixture.LogbackDestination;
import java.io.IOException;
import java.util.Locale;
import org.slf4j.Logger;

/** The other shapes that a statement takes, each written with odbg and with the faster peer, Logback. */
public enum Shape {
    NO_ARGUMENTS,
    ONE_ARGUMENT,
    TWO_ARGUMENTS,
    FOUR_ARGUMENTS,
    SIX_ARGUMENTS,
    EIGHT_ARGUMENTS,
    DOUBLES,
    OBJECTS,
    LONG_TEXT,
    NON_ASCII,
    THROWABLE,
    LOGF,
    WRITE,
    IN_A_SCOPE,
    MANY_TYPES,
    MANY_COMPONENTS;

    private record Buffer(String name, long size) {}

    private static final String LONG = "lorem ipsum ".repeat(80);
    private static final Throwable[] THROWN = {new IOException("connection reset")};

    /** Returns how many channels or loggers take turns. */
    int sources() {
        return this == MANY_TYPES ? 1_000 : this == MANY_COMPONENTS ? 10_000 : 1;
    }

    void write(Statement out, long n, String name) {
        switch (this) {
            case NO_ARGUMENTS -> out.log("The queue has drained");
            case ONE_ARGUMENT -> out.log("Released handle {}", n);
            case TWO_ARGUMENTS -> out.log("Released handle {} of {}", n, name);
            case FOUR_ARGUMENTS -> out.log("Moved {} from {} to {}, pinned: {}", name, n, n + 8, (n & 64) == 0);
            case SIX_ARGUMENTS -> out.log("Tile {} at {},{} is {} by {} ({})", name, n, n + 1, n & 255, n & 127, 'r');
            case EIGHT_ARGUMENTS ->
                out.log(
                        "Tile {} at {},{},{} is {} by {} by {} ({})",
                        name,
                        n,
                        n + 1,
                        n + 2,
                        n & 255,
                        n & 127,
                        n & 63,
                        'r');
            case DOUBLES -> out.log("Loss {} at rate {}", n / 7e6, 1.0 / n);
            case OBJECTS -> out.log("Allocated {}", new Buffer(name, n));
            case LONG_TEXT -> out.log("Response: {}", LONG + n);
            case NON_ASCII -> out.log("Puffer {} übertragen: {}", "缓冲区 " + name, n);
            case THROWABLE -> out.log("Request {} failed", n, THROWN[0]);
            case LOGF -> out.logf("Copied %d bytes of %s", n, name);
            case WRITE ->
                out.write(text -> text.add("Copied ").add(n).add(" bytes of ").add(name));
            case IN_A_SCOPE -> {
                try (dev.odbg.Scope scope = Odbg.scope(name)) {
                    out.log("Released handle {}", n);
                }
            }
            case MANY_TYPES, MANY_COMPONENTS -> out.log("Looked up {} in {}", n, name);
        }
    }

    void write(Logger out, long n, String name) {
        switch (this) {
            case NO_ARGUMENTS -> out.debug("The queue has drained");
            case ONE_ARGUMENT -> out.debug("Released handle {}", n);
            case TWO_ARGUMENTS -> out.debug("Released handle {} of {}", n, name);
            case FOUR_ARGUMENTS -> out.debug("Moved {} from {} to {}, pinned: {}", name, n, n + 8, (n & 64) == 0);
            case SIX_ARGUMENTS -> out.debug("Tile {} at {},{} is {} by {} ({})", name, n, n + 1, n & 255, n & 127, 'r');
            case EIGHT_ARGUMENTS ->
                out.debug(
                        "Tile {} at {},{},{} is {} by {} by {} ({})",
                        name,
                        n,
                        n + 1,
                        n + 2,
                        n & 255,
                        n & 127,
                        n & 63,
                        'r');
            case DOUBLES -> out.debug("Loss {} at rate {}", n / 7e6, 1.0 / n);
            case OBJECTS -> out.debug("Allocated {}", new Buffer(name, n));
            case LONG_TEXT -> out.debug("Response: {}", LONG + n);
            case NON_ASCII -> out.debug("Puffer {} übertragen: {}", "缓冲区 " + name, n);
            case THROWABLE -> out.debug("Request {} failed", n, THROWN[0]);
            case LOGF -> out.debug(String.format(Locale.ROOT, "Copied %d bytes of %s", n, name));
            case WRITE -> out.debug("Copied " + n + " bytes of " + name);
            case IN_A_SCOPE -> {
                LogbackDestination.CONTEXT.getMDCAdapter().put("scope", name);
                out.debug("Released handle {}", n);
                LogbackDestination.CONTEXT.getMDCAdapter().remove("scope");
            }
            case MANY_TYPES, MANY_COMPONENTS -> out.debug("Looked up {} in {}", n, name);
        }
    }
}
