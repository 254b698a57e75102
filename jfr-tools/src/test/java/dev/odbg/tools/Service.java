package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.DebugChannel;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import jdk.jfr.FlightRecorder;

/** A program that does what each line of its stdin says, and answers {@code done LINE}. */
final class Service {
    static final String SECRET = "hunter2" + "-secret";

    private static final DebugChannel INIT = Odbg.component("app").channel(DebugType.INIT);
    private static final DebugChannel MAPPING =
            Odbg.component("org.example.Pool").channel(DebugType.MAPPING);

    private Service() {}

    /** With odbg's own recording in {@code out/app.jfr}, and a secret wherever a JVM can have one. */
    static Launch recording(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("out"));
        return Launch.in(folder)
                .env("ODBG_FILTER", "2")
                .env("ODBG_OUTPUT", "out/app.jfr")
                .env("TOKEN", SECRET)
                .options("-Dpassword=" + SECRET);
    }

    static void tell(Child child, String line) throws IOException {
        String answer = "done " + line + "\n";
        int earlier = child.stdout().lastIndexOf(answer);
        child.send(line);
        child.awaitStdout(answer);
        Await.until("a new answer to " + line, () -> child.stdout().lastIndexOf(answer) > earlier);
    }

    static boolean ask(Child child, String question) throws IOException {
        String token = "" + System.nanoTime();
        tell(child, question + " " + token);
        return child.stdout().contains(token + " true");
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] words = line.split(" ", -1);
            switch (words[0]) {
                case "say" -> INIT.log("{}", words[1]);
                case "detail" -> MAPPING.at(4).log("{}", words[1]);
                case "request" -> request(words[1]);
                case "hang" -> hang(words[1]);
                case "enabled" ->
                    System.out.println(words[1] + " " + MAPPING.at(4).isEnabled());
                case "recording" -> System.out.println(words[1] + " " + INIT.isEnabled());
                case "flood" -> flood(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
                case "spawn" -> spawn();
                case "rotate" ->
                    FlightRecorder.getFlightRecorder().takeSnapshot().close();
                case "gc" -> System.gc();
                case "fill" -> fill(Path.of(words[1]));
                case "free" -> Files.delete(Path.of(words[1]));
                case "hook" ->
                    Runtime.getRuntime().addShutdownHook(new Thread(() -> slowHook(Integer.parseInt(words[1]))));
                case "jfr-hook" ->
                    Runtime.getRuntime()
                            .addShutdownHook(new Thread(() -> System.out.println(FlightRecorder.getFlightRecorder()
                                    .getRecordings()
                                    .size())));
                case "watchdog" -> Runtime.getRuntime().addShutdownHook(new Thread(watchdog()::start));
                case "late-worker" -> Runtime.getRuntime().addShutdownHook(new Thread(unstartedWorker()::start));
                case "held-hook" -> Runtime.getRuntime().addShutdownHook(new Thread(Service::heldHook));
                case "quit" -> System.exit(0);
                case "exit" -> exitWithABusyThread();
                case "halt" -> Runtime.getRuntime().halt(3);
                case "exhaust" -> System.out.println(new long[1 << 30].length);
                default -> throw new IllegalArgumentException(line);
            }
            System.out.println("done " + line);
        }
    }

    private static void request(String id) {
        try (Scope scope = Odbg.scope(id)) {
            MAPPING.at(4).log("in {}", id);
            if (id.equals("broken")) {
                scope.fail();
            }
        }
    }

    private static void hang(String id) {
        Semaphore begun = new Semaphore(0);
        Thread thread = new Thread(
                () -> {
                    try (Scope scope = Odbg.scope(id)) {
                        MAPPING.at(4).log("waiting");
                        begun.release();
                        new Semaphore(0).acquireUninterruptibly();
                    }
                },
                "hanging");
        thread.setDaemon(true);
        thread.start();
        begun.acquireUninterruptibly();
    }

    private static void flood(int count, int length) {
        String padding = "x".repeat(length);
        IntStream.range(0, count).parallel().forEach(i -> INIT.log("flood {}", i + padding));
    }

    /** Three times and long, so that JFR also puts the command into its string pool. */
    private static void spawn() throws IOException, InterruptedException {
        File here = new File("./././././././././.");
        for (int i = 0; i < 3; i++) {
            new ProcessBuilder("true", "--password=" + SECRET).start().waitFor();
            new ProcessBuilder("true", SECRET).directory(here).start().waitFor();
            new ProcessBuilder("true", SECRET.repeat(20))
                    .directory(here)
                    .start()
                    .waitFor();
            INIT.log("in {}", here);
        }
    }

    private static void fill(Path file) {
        try (OutputStream out = Files.newOutputStream(file)) {
            while (file.toFile().getUsableSpace() > 1 << 20) {
                out.write(new byte[1 << 16]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Silent for a while, as a hook that drains connections is, and then uses a type for the first time. */
    private static void slowHook(int seconds) {
        INIT.log("hook begins");
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        Await.until("the hook's work", () -> System.nanoTime() - end > 0);
        Odbg.setFilter("3");
        Odbg.component("app").channel("Late").at(3).log("hook ends");
    }

    /** Goes on when the file {@code release} appears. */
    private static void heldHook() {
        System.out.println("hook waits");
        Await.until("the release", () -> Files.exists(Path.of("release")));
        INIT.log("hook ends");
    }

    /** A pool's thread that has been made and is yet to start, as one can be when the JVM begins to stop. */
    private static Thread unstartedWorker() {
        List<Thread> made = new ArrayList<>();
        Executors.newSingleThreadExecutor(work -> {
                    made.add(new Thread(work));
                    return new Thread(() -> {});
                })
                .execute(() -> {});
        return made.get(0);
    }

    private static Thread watchdog() {
        Thread thread = new Thread(new Semaphore(0)::acquireUninterruptibly);
        thread.setDaemon(true);
        return thread;
    }

    private static void exitWithABusyThread() {
        new Thread(() -> {
                    while (true) {
                        INIT.log("busy");
                        LockSupport.parkNanos(1_000_000);
                    }
                })
                .start();
        System.exit(0);
    }
}
