package dev.odbg.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A child process that a test started. Its output goes to files, so it can never block on a pipe. */
public final class Child implements AutoCloseable {
    private static final Duration DEADLINE = Duration.ofMinutes(2);

    /** How a child ended. */
    public record Result(int status, String stdout, String stderr) {
        public List<String> warnings() {
            return stderr.lines()
                    .filter(line -> line.startsWith("odbg warning:"))
                    .toList();
        }

        public String stderrWithoutWarnings() {
            return stderr.replaceAll("(?md)^odbg warning:.*\n", "");
        }

        /** Returns this result, or fails the test with all that the child said. */
        public Result expect(int expected) {
            if (status != expected) {
                throw new AssertionError("expected status " + expected + ", got " + this);
            }
            return this;
        }
    }

    private final Process process;
    private final Path stdout;
    private final Path stderr;

    Child(ProcessBuilder builder, Path folder) throws IOException {
        stdout = Files.createTempFile(folder, "stdout", ".txt");
        stderr = Files.createTempFile(folder, "stderr", ".txt");
        process = builder.redirectOutput(stdout.toFile())
                .redirectError(stderr.toFile())
                .start();
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public String stdout() {
        return read(stdout);
    }

    public String stderr() {
        return read(stderr);
    }

    public void send(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    public void awaitStdout(String text) {
        try {
            Await.until("the child to print " + text, () -> {
                boolean alive = process.isAlive();
                boolean printed = stdout().contains(text);
                if (!printed && !alive) {
                    throw new AssertionError("the child ended without printing " + text);
                }
                return printed;
            });
        } catch (AssertionError e) {
            throw new AssertionError(e.getMessage() + "; it said: " + stdout() + stderr(), e);
        }
    }

    /** Closes the child's stdin, and waits for it to end. */
    public Result finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        if (!process.waitFor(DEADLINE.toSeconds(), TimeUnit.SECONDS)) {
            close();
            throw new AssertionError("the child did not end in " + DEADLINE + ": " + stdout() + stderr());
        }
        return new Result(process.exitValue(), stdout(), stderr());
    }

    /** Asks the child to end, as {@code kill} does. */
    public void terminate() {
        process.toHandle().destroy();
    }

    /** Ends the child at once, as {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
