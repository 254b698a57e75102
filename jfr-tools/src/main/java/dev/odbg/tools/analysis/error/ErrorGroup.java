package dev.odbg.tools.analysis.error;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The repeats of an error or notice.
 *
 * @param thrown the exception of the first
 * @param last when the last was written
 * @param before what led to the first, or nothing if that was not looked for
 */
public record ErrorGroup(
        ErrorKey key, long count, Excerpt first, @Nullable Thrown thrown, long last, List<Excerpt> before) {
    public ErrorGroup after(List<Excerpt> earlier) {
        return new ErrorGroup(key, count, first, thrown, last, earlier);
    }

    ErrorGroup and(ErrorGroup other) {
        ErrorGroup earlier = other.first.time() < first.time() ? other : this;
        return new ErrorGroup(
                key, count + other.count, earlier.first, earlier.thrown, Math.max(last, other.last), before);
    }
}
