package dev.odbg.tools.analysis.request;

import dev.odbg.tools.analysis.error.Excerpt;
import dev.odbg.tools.analysis.error.Thrown;
import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.Wait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request that failed or was slow.
 *
 * @param period that of its scopes or, without any, from its first message to its last
 * @param extent takes in all its messages too, such as those of a service that called it
 * @param kind is the same for requests with the same cause, of which there are {@code alike}
 * @param before what led to its error or, if it failed without one, to its end
 * @param time the longest first
 * @param waits the longest, in time order
 */
public record TroubledRequest(
        String id,
        @Nullable String label,
        boolean failed,
        boolean slow,
        Period period,
        Period extent,
        int kind,
        long alike,
        @Nullable Excerpt error,
        @Nullable Thrown thrown,
        List<Excerpt> before,
        List<TimeUse> time,
        List<InProcess<Wait>> waits,
        List<InProcess<EndedScope>> scopes) {}
