package dev.odbg.recorder;

import dev.odbg.destination.JfrWriter;
import dev.odbg.events.message.Timestamps;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The times of which odbg's own recording has nothing, because it was paused or its chunks were lost. */
final class Gaps {
    static final String DISK_FULL = "the disk is nearly full";
    static final String FOLDER_GONE = "its folder was deleted or moved";
    static final String CHUNK_LOST = "a chunk was deleted or truncated";
    static final String STOPPED = "the recording was stopped";

    /** Times are epoch nanoseconds. {@code named} is when a message in the recording told of it. */
    private record Gap(long from, long to, String cause, long named) {
        String sentence() {
            return "nothing was recorded from " + Instant.ofEpochSecond(0, from) + " to "
                    + (to == Hole.OPEN ? "now" : Instant.ofEpochSecond(0, to)) + " (" + cause + ")";
        }
    }

    private volatile List<Gap> closed = List.of();
    private volatile List<Hole> lost = List.of();
    private volatile @Nullable Gap open;

    boolean isOpenFor(String cause) {
        Gap gap = open;
        return gap != null && gap.cause().equals(cause);
    }

    void open(String cause) {
        if (open == null) {
            open = new Gap(now(), Hole.OPEN, cause, 0);
        }
    }

    boolean hasLost() {
        return !lost.isEmpty();
    }

    /** Says what is missing from before the open gap. */
    void setLost(List<Hole> holes) {
        lost = holes;
    }

    /** Names the gaps in the recording first, so that they stand before every message that follows. */
    void close(List<Hole> alsoLost) {
        lost = Stream.concat(lost.stream(), alsoLost.stream()).toList();
        long now = now();
        List<Gap> all = all(now);
        all.stream().filter(gap -> gap.named() == now).forEach(gap -> JfrWriter.note(gap.sentence()));
        closed = all;
        open = null;
        lost = List.of();
    }

    List<String> sentences() {
        return all(Hole.OPEN).stream().map(Gap::sentence).toList();
    }

    /** Joins gaps that overlap. One whose message was lost has to be named again. */
    private List<Gap> all(long now) {
        List<Gap> gaps = new ArrayList<>();
        Gap current = open;
        if (current != null) {
            gaps.add(new Gap(current.from(), now, current.cause(), now));
            lost.forEach(hole -> gaps.add(new Gap(hole.from(), Math.min(hole.to(), now), current.cause(), now)));
        }
        List<Gap> fresh = List.copyOf(gaps);
        for (Gap old : closed) {
            boolean unnamed = fresh.stream().anyMatch(gap -> gap.from() <= old.named() && old.named() <= gap.to());
            gaps.add(unnamed ? new Gap(old.from(), old.to(), old.cause(), now) : old);
        }
        gaps.sort(Comparator.comparingLong(Gap::from));
        List<Gap> joined = new ArrayList<>();
        for (Gap gap : gaps) {
            int last = joined.size() - 1;
            if (last < 0 || joined.get(last).to() < gap.from()) {
                joined.add(gap);
            } else {
                Gap earlier = joined.get(last);
                Gap newer = earlier.named() > gap.named() ? earlier : gap;
                joined.set(
                        last, new Gap(earlier.from(), Math.max(earlier.to(), gap.to()), newer.cause(), newer.named()));
            }
        }
        return joined;
    }

    private static long now() {
        return Timestamps.epochNanos(Instant.now());
    }
}
