package dev.odbg.recorder;

import dev.odbg.console.Warnings;
import dev.odbg.events.store.ChunkFailures;
import dev.odbg.events.store.Failure;
import dev.odbg.events.store.FailuresOnly;
import dev.odbg.events.store.RunFolder;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The chunks that are past the size limit, cut down to their failures, in a quarter of that limit. Each lasts until the
 * next one starts, so that no reader sees a gap. {@link KeptChunks} guards it with its lock.
 */
final class KeptFailures {
    /** When the first and the newest failure of a kind happened, and whether there are any between them. */
    private record Series(long first, long newest, boolean more) {
        Series plus(Series other) {
            return new Series(
                    Math.min(first, other.first),
                    Math.max(newest, other.newest),
                    more || other.more || first != newest || other.first != other.newest);
        }

        boolean isRepeat(long time) {
            return time != first && time != newest;
        }
    }

    private final List<Remnant> remnants = new ArrayList<>();
    private final RunFolder run;
    private final Bounds bounds;
    private long size;

    KeptFailures(RunFolder run, Bounds bounds) {
        this.run = run;
        this.bounds = bounds;
    }

    long size() {
        return size;
    }

    List<RunFolder.ChunkFile> list() {
        return remnants.stream().map(remnant -> remnant.chunk.file()).toList();
    }

    /** Takes the chunk that follows all those before, and deletes all of it but its failures. */
    void add(KeptChunk chunk) {
        Remnant added = new Remnant(chunk);
        remnants.add(added);
        size += chunk.file().size();
        if (chunk.mayHaveFailures() || remnants.size() == 1) {
            cut(remnants.size() - 1, id -> true);
        } else {
            remove(remnants.size() - 1);
        }
        long share = bounds.maxSize() / 4;
        if (size > share) {
            dropRepeats(share, -1);
        }
        if (size > share) {
            dropRepeats(share, ~Failure.EXACT_BITS);
        }
        while (size > share) {
            if (remnants.get(remnants.size() - 1).chunk.file().size() > share) {
                halveNewest();
            } else if (remnants.get(0).series.isEmpty() && remnants.size() > 1) {
                remove(1);
            } else {
                cut(0, id -> false);
            }
        }
    }

    /** A chunk that would not fit even alone loses its older failures, rather than push all others out in vain. */
    private void halveNewest() {
        int index = remnants.size() - 1;
        long[] times = remnants.get(index).series.values().stream()
                .mapToLong(Series::newest)
                .sorted()
                .toArray();
        if (times.length == 0) {
            remove(index);
            return;
        }
        long median = times[(times.length - 1) / 2];
        cut(index, id -> id.time() > median);
    }

    void dropBefore(long epochMillis) {
        while (!remnants.isEmpty() && remnants.get(0).chunk.endMillis() < epochMillis) {
            remove(0);
        }
    }

    /** Oldest first. Of each kind, as far as these bits tell kinds apart, the first and the newest failure stay. */
    private void dropRepeats(long share, long kindBits) {
        Map<Long, Series> all = new HashMap<>();
        remnants.forEach(
                remnant -> remnant.series.forEach((kind, series) -> all.merge(kind & kindBits, series, Series::plus)));
        Predicate<Failure.Id> stays = id -> {
            Series series = all.get(id.kind() & kindBits);
            return id.kind() != Failure.DUMPED && (series == null || !series.isRepeat(id.time()));
        };
        for (int i = 0; i < remnants.size() && size > share; ) {
            boolean anyGoes = false;
            boolean anyStays = false;
            for (Map.Entry<Long, Series> own : remnants.get(i).series.entrySet()) {
                boolean first = stays.test(new Failure.Id(own.getKey(), own.getValue().first));
                boolean newest = stays.test(new Failure.Id(own.getKey(), own.getValue().newest));
                anyGoes |= own.getValue().more || !first || !newest;
                anyStays |= first || newest;
            }
            if (!anyStays && i > 0) {
                remove(i);
            } else if (!anyGoes || cut(i, stays)) {
                i++;
            }
        }
    }

    /** Returns whether anything is left of it. */
    private boolean cut(int index, Predicate<Failure.Id> stays) {
        Remnant remnant = remnants.get(index);
        long before = remnant.chunk.file().size();
        boolean left = false;
        try {
            if (run.path().toFile().getUsableSpace() < before) {
                throw new IOException(Gaps.DISK_FULL);
            }
            remnant.chunk.rewrite((chunk, out) -> {
                ChunkFailures failures = new ChunkFailures(chunk);
                if (index > 0) {
                    remnants.get(index - 1).continueIn(failures);
                }
                List<Failure> kept = failures.all().stream()
                        .filter(each -> stays.test(remnant.idOf(each)))
                        .toList();
                remnant.describe(kept);
                failures.write(kept, index == 0, out);
                FailuresOnly.mark(out);
            });
            // The first stays even without failures: it declares the types, and tells readers that data was dropped.
            left = !remnant.series.isEmpty() || index == 0;
        } catch (IOException | UncheckedIOException | IllegalArgumentException | OutOfMemoryError e) {
            // The limit must hold, whatever becomes of the failures.
            if (remnant.chunk.mayHaveFailures()
                    && Files.exists(remnant.chunk.file().path())) {
                Warnings.once("old failures in " + run.path() + " cannot be kept: " + e);
            }
        }
        size += remnant.chunk.file().size() - before;
        if (!left) {
            remove(index);
        }
        return left;
    }

    private void remove(int index) {
        RunFolder.ChunkFile file = remnants.remove(index).chunk.file();
        size -= file.size();
        if (index > 0) {
            try (RandomAccessFile gone = new RandomAccessFile(file.path().toFile(), "r")) {
                remnants.get(index - 1).chunk.lastThrough(gone);
            } catch (IOException e) {
                // Someone has deleted one of the two, so a reader is right to see a gap.
            }
        }
        file.path().toFile().delete();
    }

    private static final class Remnant {
        final KeptChunk chunk;
        final Map<Long, Series> series = new HashMap<>();

        /** By thread, the releases at the chunk's end. Each counts as part of its cause, once that has been seen. */
        private final Map<Long, Failure.Id> causes = new HashMap<>();

        Remnant(KeptChunk chunk) {
            this.chunk = chunk;
        }

        Failure.Id idOf(Failure failure) {
            return failure.id().kind() == Failure.WITHOUT_CAUSE
                    ? causes.computeIfAbsent(failure.thread(), thread -> failure.id())
                    : failure.id();
        }

        void describe(List<Failure> failures) {
            series.clear();
            failures.forEach(failure -> count(idOf(failure)));
        }

        void continueIn(ChunkFailures next) {
            if (series.remove(Failure.WITHOUT_CAUSE) != null) {
                causes.replaceAll((thread, id) -> {
                    if (id.kind() != Failure.WITHOUT_CAUSE) {
                        return id;
                    }
                    Failure.Id cause = next.firstByThread().getOrDefault(thread, id);
                    count(cause);
                    return cause;
                });
            }
        }

        private void count(Failure.Id id) {
            series.merge(id.kind(), new Series(id.time(), id.time(), false), Series::plus);
        }
    }
}
