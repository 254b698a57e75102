package dev.odbg.tools.analysis.offload;

import java.util.List;

/** All that {@link Transfers} found. Each list has the largest first. */
public record TransferFindings(List<Kernel> kernels, Traffic total, List<Copied> variables, List<Repeat> repeats) {
    /** The launches of one kernel, with the most usual grid first. */
    public record Kernel(String name, long launches, List<String> grids, long outOfBounds) {}

    /** Copies into devices and out of them. */
    public record Traffic(long copiesIn, long bytesIn, long copiesOut, long bytesOut) {}

    /** The copies of one variable, and the places in the source that a log gives for them. */
    public record Copied(String name, Traffic traffic, List<String> locations) {}

    /** A range that was copied one way again and again. */
    public record Repeat(Variable variable, boolean toDevice, long count) {}
}
