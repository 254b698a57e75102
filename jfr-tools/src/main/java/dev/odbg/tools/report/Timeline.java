package dev.odbg.tools.report;

import dev.odbg.tools.analysis.Analysis;
import dev.odbg.tools.analysis.request.RequestFindings;
import dev.odbg.tools.decode.RecordingFacts;
import dev.odbg.tools.export.Printer;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.format.Format;
import dev.odbg.tools.format.RequestSlices;
import dev.odbg.tools.format.Style;
import dev.odbg.tools.format.Trace;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.util.List;

/** Writes a trace: a first reading finds the failed and slow requests, and a second has the messages. */
public final class Timeline {
    private static final int MOST_EXPLAINED = 1_000;

    private Timeline() {}

    public static void write(QueryRunner runner, List<Chunk> chunks, Style style, Streams streams)
            throws IOException, InterruptedException {
        ChunkEvents events = new ChunkEvents(runner, chunks, null);
        RequestFindings requests = Analysis.requests(events, MOST_EXPLAINED);
        if (requests.failed() + requests.slow() > MOST_EXPLAINED) {
            runner.findings()
                    .note("the trace has the waits of " + MOST_EXPLAINED + " of the "
                            + (requests.failed() + requests.slow())
                            + " failed and slow requests; choose others with --since or --scope");
        }
        Trace trace = new Trace(style, chunks, events.facts().processes());
        streams.print(Trace.START);
        try (Printer printer = new Printer(streams, Format.TRACE)) {
            RequestSlices sink = trace.sink(requests, printer);
            RecordingFacts facts = runner.render(chunks, trace::renderer, sink);
            sink.finish();
            printer.flush();
            streams.print(trace.end(facts, runner.query()));
        }
    }
}
