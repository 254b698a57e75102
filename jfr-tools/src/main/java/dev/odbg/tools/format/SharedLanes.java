package dev.odbg.tools.format;

import java.util.stream.Stream;

/** Lends a few lanes to the many virtual threads of one process, each to one thread at a time. */
final class SharedLanes {
    static final int COUNT = 16;

    private static final class Lane {
        long thread = -1;

        /** When the slices of the threads before this one had ended. */
        long since;

        long until;
    }

    private final Lane[] lanes = Stream.generate(Lane::new).limit(COUNT).toArray(Lane[]::new);

    /** Returns the number of a lane in which the slice meets no other thread's, or -1. */
    int lend(Nesting.Slice slice) {
        int chosen = -1;
        for (int i = 0; i < COUNT; i++) {
            if (lanes[i].thread == slice.thread() && lanes[i].since <= slice.start()) {
                chosen = i;
                break;
            }
            chosen = chosen < 0 && lanes[i].until <= slice.start() ? i : chosen;
        }
        if (chosen >= 0) {
            Lane lane = lanes[chosen];
            lane.since = lane.thread == slice.thread() ? lane.since : lane.until;
            lane.thread = slice.thread();
            lane.until = Math.max(lane.until, slice.end());
        }
        return chosen;
    }
}
