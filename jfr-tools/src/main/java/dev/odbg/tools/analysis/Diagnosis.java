package dev.odbg.tools.analysis;

import dev.odbg.tools.analysis.error.ErrorGroup;
import dev.odbg.tools.analysis.offload.Doubt;
import dev.odbg.tools.analysis.offload.OffloadFindings;
import dev.odbg.tools.analysis.offload.TransferFindings;
import dev.odbg.tools.analysis.request.RequestFindings;
import dev.odbg.tools.analysis.source.Circumstances;
import dev.odbg.tools.analysis.statement.LossNotes;
import dev.odbg.tools.analysis.statement.Skipped;
import dev.odbg.tools.analysis.statement.Timing;
import dev.odbg.tools.analysis.statement.Volume;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the analysis found.
 *
 * @param period from the first message to the last, or null if there are none but a log's
 * @param whole whether nothing of the programs' runs is lost or left out
 * @param notices the {@code message:} and {@code warning:} lines, apart from those of logging libraries
 * @param doubt why the findings about devices are only possibly true, or null
 */
public record Diagnosis(
        RequestFindings requests,
        List<ErrorGroup> errors,
        List<ErrorGroup> notices,
        @Nullable Period period,
        boolean whole,
        Circumstances circumstances,
        Volume volume,
        Skipped skipped,
        List<LossNotes.Note> lossNotes,
        List<Timing> timings,
        Map<ProcessId, List<Period>> pauses,
        TransferFindings transfers,
        OffloadFindings offload,
        @Nullable Doubt doubt) {}
