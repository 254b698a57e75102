package dev.odbg.bench;

import dev.odbg.bench.fixture.Scratch;
import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.StoredChunk;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Questions about a small part of a gigabyte, beside a {@code print} of all of it. */
final class QueryGroup {
    private static final long BYTES = 1_000_000_000;
    private static final int SAMPLE = 1_000_000;
    private static final int ROUND = MixedWorkload.THREADS * MixedWorkload.PER_REQUEST;

    private QueryGroup() {}

    static void run(Table table) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.folder();
            long sampleBytes = Files.size(Path.of(ExportGroup.record(folder, SAMPLE, MixedWorkload.Kind.REQUESTS)));
            int messages = (int) (BYTES * SAMPLE / sampleBytes / ROUND + 1) * ROUND;
            String file = ExportGroup.record(folder, messages, MixedWorkload.Kind.REQUESTS);
            Map<String, List<String>> commands = new LinkedHashMap<>();
            commands.put("all", ExportGroup.odbg("print", file));
            commands.put("since", ExportGroup.odbg("print", file, "--since", timeAt(file, 0.95)));
            commands.put("until", ExportGroup.odbg("print", file, "--until", timeAt(file, 0.1)));
            commands.put("scope", ExportGroup.odbg("print", file, "--scope", MixedWorkload.requestId(1, 4711)));
            commands.put("grep", ExportGroup.odbg("print", file, "--grep", MixedWorkload.RARE_WORD));
            commands.keySet().removeIf(name -> !name.equals("all") && !name.matches(Scores.CASES));
            Map<String, Double> seconds = Commands.time(commands, Scores.ROUNDS, folder);
            Scratch.expectLines(folder.resolve("all.out"), messages);
            String all = "print of " + Files.size(Path.of(file)) / 1_000_000 + " MB, " + messages + " messages";
            for (String name : commands.keySet().stream().skip(1).toList()) {
                long lines = Scratch.lines(folder.resolve(name + ".out"));
                switch (name) {
                    case "scope" -> Scratch.expect(name, MixedWorkload.PER_REQUEST, lines);
                    case "grep" -> Scratch.expect(name, MixedWorkload.rareMessages(messages), lines);
                    default -> Scratch.expect(name + ", at least", 1, Math.min(1, lines));
                }
                table.faster(
                        "print --" + name + ", " + lines + " lines",
                        seconds.getOrDefault(name, Double.NaN),
                        all,
                        seconds.getOrDefault("all", Double.NaN),
                        "s",
                        3);
            }
        }
    }

    /** Returns the time at this share of the recording's length. */
    private static String timeAt(String file, double share) throws IOException {
        try (FileChannel channel = FileChannel.open(Path.of(file))) {
            List<StoredChunk> chunks = StoredChunk.allIn(channel);
            long start = chunks.get(0).header().startNanos();
            ChunkHeader last = chunks.get(chunks.size() - 1).header();
            long length = last.startNanos() + last.durationNanos() - start;
            return Instant.EPOCH
                    .plusNanos(start + (long) (share * (double) length))
                    .toString();
        }
    }
}
