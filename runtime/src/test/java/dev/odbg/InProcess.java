package dev.odbg;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.testing.Recorded;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test of statements in this JVM: it starts with nothing on, and can read what reached stderr. */
abstract class InProcess {
    static final DebugComponent APP = Odbg.component("app");
    static final DebugChannel INIT = APP.channel(DebugType.INIT);

    @TempDir
    Path folder;

    private final ByteArrayOutputStream captured = new ByteArrayOutputStream();
    private final PrintStream original = System.err;

    @BeforeEach
    void captureStderr() {
        System.setErr(new PrintStream(captured, true, UTF_8));
    }

    @AfterEach
    void switchEverythingOff() {
        System.setErr(original);
        Odbg.setFilter("0");
        Odbg.setInfoFlags(0);
    }

    /** Returns what has reached stderr since the last call. */
    String stderr() {
        String text = captured.toString(UTF_8);
        captured.reset();
        return text;
    }

    List<RecordedEvent> record(Map<String, String> settings, Runnable work) throws IOException {
        return Recorded.messages(Recorded.record(folder.resolve("test.jfr"), settings, work));
    }

    List<RecordedEvent> record(String spec, Runnable work) throws IOException {
        return record(Map.of("odbg.Filter#spec", spec), work);
    }

    static Object printingAs(Supplier<String> text) {
        return new Object() {
            @Override
            public String toString() {
                return text.get();
            }
        };
    }
}
