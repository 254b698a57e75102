package dev.odbg.bench;

import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Scratch;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.OwnMessages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;

/** The targets for a whole service: {@link JettyLoad} with each kind of logging, a process each, in turn. */
final class JettyGroup {
    private static final String PER_SECOND = "requests/s";
    private static final String OFF = "logging off";
    private static final String LOGBACK = "Logback at DEBUG";
    private static final int MOST_IN_A_RELEASE = 500;
    private static final List<String> CASES =
            List.of("off", "odbgHeld", "odbgHeldFailing", "turboHeld", "turboHeldFailing", "logback", "odbg");

    private final Map<String, List<Double>> rates = new HashMap<>();
    private final Map<String, String> files = new HashMap<>();

    private JettyGroup() {}

    static void run(Table table) throws IOException, InterruptedException {
        JettyGroup group = new JettyGroup();
        for (int round = 0; round < Scores.ROUNDS; round++) {
            for (String logging : CASES) {
                if (logging.matches(Scores.CASES)) {
                    group.measure(logging);
                }
            }
        }
        group.report(table, "provider", "odbgHeld");
        group.report(table, "turbo filter", "turboHeld");
        table.asMany(
                "Jetty, all DEBUG written, provider",
                group.rate("odbg"),
                LOGBACK,
                group.rate("logback"),
                PER_SECOND,
                1);
    }

    private void report(Table table, String bridge, String held) {
        String name = "Jetty, held, " + bridge;
        String failing = held + "Failing";
        table.asMany(name, rate(held), OFF, rate("off"), PER_SECOND, 0.75);
        table.asMany(name, rate(held), LOGBACK, rate("logback"), PER_SECOND, 4);
        table.asMany(name + ", 1 in 10,000 failing", rate(failing), "none failing", rate(held), PER_SECOND, 0.95);
        String file = files.get(failing);
        if (file != null) {
            // A file with anything else in it has ended the run.
            table.row(
                    name + ", the last round's file",
                    file,
                    "none failing",
                    files.getOrDefault(held, ""),
                    "",
                    "the failures alone",
                    true);
        }
    }

    private Figure rate(String logging) {
        return Figure.of(rates.getOrDefault(logging, List.of()));
    }

    private void measure(String logging) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            Path file = scratch.folder().resolve("out.jfr");
            String[] answer = Commands.output(unused -> Commands.java(
                            JettyLoad.class, logging, file.toString(), millis("warmup", 15), millis("seconds", 5)))
                    .split(" ", -1);
            if (logging.endsWith("Failing") && answer[1].equals("0")) {
                System.err.println(logging + " is left out: the run was too short for a request to fail");
                return;
            }
            rates.computeIfAbsent(logging, key -> new ArrayList<>()).add(Double.valueOf(answer[0]));
            if (logging.contains("Held")) {
                files.put(logging, checkFile(file, Long.parseLong(answer[1])));
            }
            System.err.println(logging + ": " + answer[0] + " " + PER_SECOND + " " + files.getOrDefault(logging, ""));
        }
    }

    private static String millis(String property, int defaultSeconds) {
        return Integer.toString(1_000 * Integer.getInteger(property, defaultSeconds));
    }

    /** Describes a file, which must have each failure, some detail if any failed, and no other DEBUG message. */
    private static String checkFile(Path file, long failures) throws IOException {
        long errors = 0;
        long released = 0;
        long others = 0;
        for (RecordedEvent event : RecordingDestination.messages(file)) {
            if (event.getString("component").equals(OwnMessages.COMPONENT)) {
                continue;
            }
            if (JettyLoad.FAILURE.equals(event.getString("message"))) {
                errors++;
            } else if (FormField.decode(event.getString("form")).held() != null) {
                released++;
            } else if (event.getInt("level") >= 2) {
                others++;
            }
        }
        String found = Files.size(file) / 1024 + " KB: " + errors + " errors, " + released + " messages released, "
                + others + " other DEBUG messages";
        if (errors != failures
                || others > 0
                || released > failures * MOST_IN_A_RELEASE
                || (failures > 0 && released == 0)) {
            throw new IllegalStateException(failures + " requests failed, and the file has " + found);
        }
        return found;
    }
}
