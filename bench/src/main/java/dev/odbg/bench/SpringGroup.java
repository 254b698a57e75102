package dev.odbg.bench;

import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Scratch;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The target for the Spring Boot service in {@code examples}, with each kind of logging, a process each, in turn. It has
 * a class path of its own, and the starter only where odbg is measured.
 */
final class SpringGroup {
    private static final String PER_SECOND = "requests/s";
    private static final String HELD = "held";
    private static final List<String> CASES = List.of("info", HELD, "logback");

    /** The JIT has that much more to compile than for Jetty. */
    private static final int WARM_UPS = 4;

    private final Map<String, List<Double>> rates = new HashMap<>();

    private SpringGroup() {}

    static void run(Table table) throws IOException, InterruptedException {
        SpringGroup group = new SpringGroup();
        for (int round = 0; round < Scores.ROUNDS; round++) {
            for (String logging : CASES) {
                if (logging.matches(Scores.CASES)) {
                    group.measure(logging);
                }
            }
        }
        String name = "Spring Boot, held";
        table.asMany(name, group.rate(HELD), "Logback at INFO", group.rate("info"), PER_SECOND, 0.85);
        table.asMany(name, group.rate(HELD), "Logback at DEBUG", group.rate("logback"), PER_SECOND, 1);
    }

    private Figure rate(String logging) {
        return Figure.of(rates.getOrDefault(logging, List.of()));
    }

    private void measure(String logging) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            Path file = scratch.folder().resolve("out.jfr");
            int port = freePort();
            Process shop = new ProcessBuilder(command(logging, file, port))
                    .redirectOutput(scratch.folder().resolve("shop.log").toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            double rate;
            try {
                ShopClient client = new ShopClient(shop, port);
                client.requestFor(WARM_UPS * Integer.getInteger("warmup", 15));
                rate = client.requestFor(Integer.getInteger("seconds", 5));
            } finally {
                shop.destroy();
                shop.waitFor();
            }
            if (logging.equals(HELD)
                    && RecordingDestination.messages(file).stream()
                            .noneMatch(event -> event.getString("component").equals("org.hibernate.SQL"))) {
                throw new IllegalStateException("the recording has no detail of a failed request");
            }
            rates.computeIfAbsent(logging, key -> new ArrayList<>()).add(rate);
            System.err.println(logging + ": " + Math.round(rate) + " " + PER_SECOND);
        }
    }

    private static List<String> command(String logging, Path file, int port) throws IOException {
        Path target = Path.of(System.getProperty("odbg.root"), "examples", "spring-shop", "target");
        List<String> classPath = new ArrayList<>(
                List.of(Files.readString(target.resolve("classpath")).split(File.pathSeparator, -1)));
        classPath.removeIf(entry -> !logging.equals(HELD) && entry.contains("odbg-spring-boot-starter"));
        classPath.add(target.resolve("classes").toString());
        List<String> command = List.of(
                Scratch.jdkTool("java"),
                "-Djava.io.tmpdir=" + file.getParent(),
                "-cp",
                String.join(File.pathSeparator, classPath),
                "example.shop.Shop",
                "--server.port=" + port,
                "--server.tomcat.max-keep-alive-requests=-1",
                "--logging.level.root=" + (logging.equals("logback") ? "DEBUG" : "INFO"));
        return logging.equals(HELD) ? Commands.concat(command, "--odbg.hold=2", "--odbg.output=" + file) : command;
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
