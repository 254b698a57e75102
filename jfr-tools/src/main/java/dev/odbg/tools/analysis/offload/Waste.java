package dev.odbg.tools.analysis.offload;

import org.jspecify.annotations.Nullable;

/**
 * Work on one variable that a program could have done without. Two findings can count the same bytes.
 *
 * @param times how often the work was needless
 * @param allocatedBytes the allocations that could be saved, summed
 * @param copiedBytes the copies that could be saved, summed
 * @param doubt null if the recording proves it
 */
public record Waste(
        Kind kind,
        Variable variable,
        long times,
        long allocatedBytes,
        long copiedBytes,
        @Nullable Doubt doubt) {
    /** The kinds of waste, each with its usual cure. */
    public enum Kind {
        REMAPPED("removed and mapped again", "keep it mapped with `target data` around the loop"),
        UNUSED_MAPPING("mapped while no kernel ran", "drop the map, or move it to the kernel that needs it"),
        OVERWRITTEN_COPY(
                "copied in and overwritten before any kernel",
                "map it with `alloc` or `from`, or drop the earlier `target update`"),
        DISCARDED_COPY(
                "copied in and removed before any kernel",
                "map it with `alloc` or `from`, or drop the `target update`"),
        ROUND_TRIP(
                "copied out and straight back in",
                "unless the host changes it in between, leave it on the device with `target data`");

        private final String description;
        private final String cure;

        Kind(String description, String cure) {
            this.description = description;
            this.cure = cure;
        }

        public String description() {
            return description;
        }

        public String cure() {
            return cure;
        }
    }
}
