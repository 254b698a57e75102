package dev.odbg.tools.analysis.request;

import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import org.jspecify.annotations.Nullable;

/**
 * A sign that a request failed or was slow: a recorded scope, or an error.
 *
 * @param id the request's
 */
record Mark(
        String id,
        ProcessId process,
        Period period,
        @Nullable EndedScope scope,
        @Nullable Fault error) {
    /** As much of an error as tells requests apart. */
    record Fault(Object family, boolean hasException) {}

    Mark in(ProcessId known) {
        return new Mark(id, known, period, scope, error);
    }
}
