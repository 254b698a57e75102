package dev.odbg.tools.analysis.offload;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that {@link OffloadAnalysis} found. Each list has the most bytes first.
 *
 * @param waste with what is sure before what is in doubt
 * @param mapped for the first 64 devices
 * @param overflowed whether there were more map entries than could be followed, so that some are not counted
 * @param doubt about the peaks and what is still mapped, or null
 */
public record OffloadFindings(
        List<Waste> waste,
        List<Peak> peaks,
        List<Variable> stillMapped,
        List<Mapped> mapped,
        boolean overflowed,
        @Nullable Doubt doubt) {
    /** The most bytes that were mapped on a device at once, and the largest of those entries. */
    public record Peak(long bytes, int entries, Variable largest) {}

    /** The mapped bytes of a device over time. A long history keeps the highs and lows. */
    public record Mapped(Device device, List<Point> points) {}

    /** The bytes after the change with this number, which stands in for the time in a log. */
    public record Point(long time, long step, long bytes) {}
}
