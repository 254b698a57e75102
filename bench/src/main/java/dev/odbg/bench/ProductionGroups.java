package dev.odbg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.Statement;
import dev.odbg.bench.fixture.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jdk.jfr.Recording;

/** odbg's own recording: what it costs a busy service, and whether a flood loses anything unreported. */
final class ProductionGroups {
    private static final String FLOOD_SECONDS = "60";
    private static final Pattern MESSAGES = Pattern.compile("\"messages\" : (\\d+)");

    private ProductionGroups() {}

    static void overhead(Table table) throws IOException, InterruptedException {
        List<Double> costs = new ArrayList<>();
        for (int round = 0; round < Scores.ROUNDS; round++) {
            double off = Double.parseDouble(Commands.output(folder -> Commands.java(BusyService.class)));
            double on = Double.parseDouble(
                    Commands.output(folder -> Commands.java(BusyService.class, folder + "/app.jfr")));
            costs.add((on - off) * 100);
        }
        System.err.println("cost in each round, in percent: " + costs);
        table.atMost("Always on at 10,000 messages a second, share of both cores", Figure.of(costs), "%", 1);
    }

    static void flood(Table table) throws IOException, InterruptedException {
        flood(table, "16", "platform");
        if (Runtime.version().feature() >= 21) {
            flood(table, "10000", "virtual");
        }
    }

    private static void flood(Table table, String threads, String kind) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            String file = scratch.folder() + "/app.jfr";
            long written = Long.parseLong(
                    Commands.output(folder -> Commands.java(Flood.class, file, threads, kind, FLOOD_SECONDS)));
            Process report = new ProcessBuilder(ExportGroup.odbg("report", file, "--format", "json"))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String json = new String(report.getInputStream().readAllBytes(), UTF_8);
            long present = MESSAGES.matcher(json)
                    .results()
                    .mapToLong(match -> Long.parseLong(match.group(1)))
                    .findFirst()
                    .orElseThrow();
            boolean reported = report.waitFor() == 1 && json.contains("\"loss\"");
            table.row(
                    "Flood from " + threads + " " + kind + " threads",
                    present + " of " + written + " messages",
                    "",
                    "",
                    reported ? "loss reported" : "no loss reported",
                    "all, or the loss reported",
                    present == written || (present < written && reported));
        }
    }

    /** Given {@code FILE THREADS KIND SECONDS}, floods while the filter and other recordings change. Prints the count. */
    static final class Flood {
        private static volatile boolean over;

        private Flood() {}

        public static void main(String[] arguments) throws ReflectiveOperationException, InterruptedException {
            System.setProperty("odbg.output", arguments[0]);
            System.setProperty("odbg.maxSize", "100g");
            DebugChannel channel = Odbg.component("flood").channel();
            ExecutorService threads = arguments[2].equals("virtual")
                    ? (ExecutorService) Executors.class
                            .getMethod("newVirtualThreadPerTaskExecutor")
                            .invoke(null)
                    : Executors.newCachedThreadPool();
            List<CompletableFuture<Long>> counts = IntStream.range(0, Integer.parseInt(arguments[1]))
                    .mapToObj(id -> CompletableFuture.supplyAsync(() -> write(channel, id), threads))
                    .toList();
            long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.parseLong(arguments[3]));
            for (int step = 0; System.nanoTime() - end < 0; step++) {
                Odbg.setFilter(List.of("1", "0", "flood:2", "3,-flood:2").get(step % 4));
                try (Recording boost = new Recording(Map.of("odbg.Default#level", step % 7 == 0 ? "3" : "off"))) {
                    boost.setToDisk(false);
                    boost.start();
                    Thread.sleep(200);
                }
            }
            over = true;
            System.out.println(
                    counts.stream().mapToLong(CompletableFuture::join).sum());
            threads.shutdown();
        }

        /** Yields, or two virtual threads would keep the others from ever running. */
        @SuppressWarnings("ThreadPriorityCheck")
        private static long write(DebugChannel channel, int id) {
            long written = 0;
            for (int i = 0; !over; i++) {
                Statement statement = channel.at(i % 64 == 0 ? 1 : i % 8 == 0 ? 2 : 3);
                if (statement.isEnabled()) {
                    statement.log("Thread {} has come to step {}", id, i);
                    written++;
                }
                if (i % 256 == 0) {
                    Thread.yield();
                }
            }
            return written;
        }
    }
}
