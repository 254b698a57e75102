package dev.odbg.tools.report;

import dev.odbg.tools.analysis.Analysis;
import dev.odbg.tools.analysis.Diagnosis;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.input.Chunk;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Analyses chunks, and gives the findings as sections.
 *
 * @param files as the user named them, for the commands that the report suggests
 */
public record Report(QueryRunner runner, List<String> files) {
    /** Rides along on both readings of the chunks in the query's range. */
    public interface Alongside {
        /** Gets each selected message. */
        ChunkHandler first(ChunkContext context);

        /**
         * Gets at least the messages of these requests, selected or not. They are those that the report explains, or
         * whose errors it does, with the most important first.
         */
        Function<ChunkContext, ChunkHandler> second(Set<String> requests);
    }

    /** The findings, and the sections that have something to say. */
    public record Result(Diagnosis diagnosis, List<Section> sections) {}

    /** Explains at most so many requests, and so many errors. */
    public Result make(List<Chunk> chunks, int mostExplained, @Nullable Alongside alongside)
            throws IOException, InterruptedException {
        ChunkEvents events = new ChunkEvents(runner, chunks, alongside);
        Diagnosis found = Analysis.run(events, mostExplained);
        Section recording = RecordingSection.of(
                found, events.facts().thinned(), runner.findings().damage());
        return new Result(found, sections(found, recording));
    }

    private List<Section> sections(Diagnosis found, Section recording) {
        FailureText text = new FailureText(files);
        ErrorSections errors = new ErrorSections(text);
        OffloadSections devices = new OffloadSections(found.offload());
        TransferSections transfers = new TransferSections(found.transfers());
        return Stream.of(
                        new RequestSection(text).of(found.requests()),
                        errors.errors(found.errors()),
                        errors.notices(found.notices()),
                        recording,
                        StatementSections.messages(found.volume()),
                        StatementSections.noisiest(found.volume()),
                        StatementSections.skipped(found.skipped()),
                        StatementSections.timings(found.timings()),
                        transfers.kernels(),
                        transfers.totals(),
                        transfers.variables(),
                        transfers.repeats(found.doubt()),
                        devices.waste(),
                        devices.peaks(),
                        devices.stillMapped())
                .filter(section -> !section.rows().isEmpty())
                .toList();
    }
}
