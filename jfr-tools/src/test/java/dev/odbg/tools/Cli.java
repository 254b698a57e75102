package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.testing.Child;
import dev.odbg.tools.command.OdbgCommand;
import dev.odbg.tools.terminal.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/** Runs the odbg command in this JVM. */
final class Cli {
    private Cli() {}

    static Child.Result run(Object... arguments) {
        return run(new byte[0], Streams.Device.OTHER, arguments);
    }

    static Child.Result run(byte[] stdin, Streams.Device stdout, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(
                new ByteArrayInputStream(stdin),
                out,
                new PrintStream(err, true, UTF_8),
                Streams.Device.PIPE,
                stdout,
                Streams.Device.OTHER);
        int status = OdbgCommand.execute(
                streams, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Child.Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Returns what {@code odbg print} writes, which must end well. */
    static String print(Object... arguments) {
        return run(Stream.concat(Stream.of("print"), Stream.of(arguments)).toArray())
                .expect(0)
                .stdout();
    }

    /** Returns what the work wrote to stderr. */
    static String stderrOf(Runnable work) {
        PrintStream original = System.err;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setErr(new PrintStream(captured, true, UTF_8));
        try {
            work.run();
        } finally {
            System.setErr(original);
        }
        return captured.toString(UTF_8);
    }

    static String resource(String name) {
        try (InputStream in = Cli.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
