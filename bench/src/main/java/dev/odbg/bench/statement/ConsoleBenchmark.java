package dev.odbg.bench.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.core.ConsoleAppender;
import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.Destination;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.bench.fixture.Scratch;
import dev.odbg.bench.fixture.Timing;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Stderr as the destination, and changes of the filter with 10,000 components. */
public class ConsoleBenchmark extends Timing {
    private static final int COMPONENTS = 10_000;

    /** Sends stderr to a file, with a write for each message as the real one does. */
    @State(Scope.Benchmark)
    public static class Stderr extends Destination {
        @Override
        protected void open(Path file) throws IOException {
            System.setErr(new PrintStream(new BufferedOutputStream(Files.newOutputStream(file)), true, UTF_8));
            System.setProperty("odbg.output", "stderr");
            Odbg.setFilter("2");
            ConsoleAppender<ch.qos.logback.classic.spi.ILoggingEvent> console = new ConsoleAppender<>();
            console.setTarget("System.err");
            LogbackDestination.attach(LogbackDestination.CONTEXT, console, "%c --> %m%n", "DEBUG");
        }

        @Override
        protected long closeAndCount(Path file) throws IOException {
            return Scratch.lines(file);
        }
    }

    private static final class Sources {
        static final DebugChannel CHANNEL = Odbg.component("omptarget").channel();
        static final Logger LOGGER = LogbackDestination.CONTEXT.getLogger("omptarget");
    }

    @State(Scope.Benchmark)
    public static class Many {
        final Logger parent = LogbackDestination.CONTEXT.getLogger("app");
        boolean high;

        @Setup
        public void make() {
            System.setProperty("odbg.output", "stderr");
            for (int i = 0; i < COMPONENTS; i++) {
                Odbg.component("app.C" + i).channel();
                LogbackDestination.CONTEXT.getLogger("app.C" + i);
            }
        }
    }

    @Benchmark
    public void odbg(Stderr to, Changing in) {
        Sources.CHANNEL.at(2).log(Changing.TEMPLATE, in.next(), in.name(), in.number());
    }

    @Benchmark
    public void logback(Stderr to, Changing in) {
        Sources.LOGGER.debug(Changing.TEMPLATE, in.next(), in.name(), in.number());
    }

    @Benchmark
    public void setFilter(Many many) {
        many.high = !many.high;
        Odbg.setFilter(many.high ? "app:3" : "app:2");
    }

    @Benchmark
    public void setLevel(Many many) {
        many.high = !many.high;
        many.parent.setLevel(many.high ? Level.TRACE : Level.DEBUG);
    }
}
