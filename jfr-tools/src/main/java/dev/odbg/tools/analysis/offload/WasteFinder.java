package dev.odbg.tools.analysis.offload;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the steps in time order, and sums the needless ones. Where it must forget, it misses waste and invents none. */
final class WasteFinder {
    private static final int MOST_RANGES = 30_000;

    /** Mapping a range a second time is ordinary. */
    private static final int FEWEST_REMAPS = 2;

    private record Subject(Waste.Kind kind, Variable variable) {}

    private record Range(Place place, long size, String name) {
        static Range of(DeviceState device, Step step) {
            return new Range(
                    Place.onDevice(device, step),
                    step.variable().size(),
                    step.variable().name());
        }
    }

    /** A copy to the device, and how many kernels had run before it. */
    private record Arrival(Variable variable, long kernelsBefore) {}

    private final NavigableMap<Place, Arrival> arrivals = new TreeMap<>();
    private final Map<Range, Long> kernelsBeforeCopyOut = new HashMap<>();
    private final Map<Range, Long> copiedOutBeforeRemoval = new HashMap<>();
    private final Map<Subject, Waste> found = new LinkedHashMap<>();

    void created(DeviceState device, MappingTable.Entry entry) {
        Long copiedOut = copiedOutBeforeRemoval.remove(Range.of(device, entry.created));
        if (copiedOut != null) {
            entry.isRepeat = true;
            add(Waste.Kind.REMAPPED, entry.variable(), 1, entry.variable().size(), copiedOut);
        }
    }

    void removed(DeviceState device, MappingTable.Entry entry) {
        if (entry.kernelsBefore == device.kernels()) {
            add(Waste.Kind.UNUSED_MAPPING, entry.variable(), 1, entry.variable().size(), 0);
        }
        dropArrivals(device, entry.created, Waste.Kind.DISCARDED_COPY);
        remember(copiedOutBeforeRemoval, Range.of(device, entry.created), entry.copiedOut);
    }

    void copiedIn(DeviceState device, Step copy, MappingTable.@Nullable Entry entry) {
        long size = copy.variable().size();
        if (entry != null && entry.isRepeat && entry.kernelsBefore == device.kernels()) {
            long filled = Math.min(size, entry.variable().size() - entry.copiedIn);
            entry.copiedIn += filled;
            add(Waste.Kind.REMAPPED, entry.variable(), 0, 0, filled);
        }
        Long kernels = kernelsBeforeCopyOut.remove(Range.of(device, copy));
        if (kernels != null && kernels == device.kernels()) {
            add(Waste.Kind.ROUND_TRIP, copy.variable(), 1, 0, 2 * size);
        }
        dropArrivals(device, copy, Waste.Kind.OVERWRITTEN_COPY);
        // A larger copy from the same address may still be waiting for its kernel.
        Place place = Place.exactly(device, copy);
        Arrival larger = arrivals.get(place);
        if (larger == null || larger.kernelsBefore() != device.kernels()) {
            remember(arrivals, place, new Arrival(copy.variable(), device.kernels()));
        }
    }

    void copiedOut(DeviceState device, Step copy, MappingTable.@Nullable Entry entry) {
        if (entry != null) {
            entry.copiedOut = Math.min(
                    entry.variable().size(), entry.copiedOut + copy.variable().size());
        }
        remember(kernelsBeforeCopyOut, Range.of(device, copy), device.kernels());
    }

    /** Returns the findings, each with the doubt that the function has about it. */
    List<Waste> findings(Function<Waste, @Nullable Doubt> doubt) {
        return largestFirst()
                .filter(waste -> waste.kind() != Waste.Kind.REMAPPED || waste.times() >= FEWEST_REMAPS)
                .map(waste -> new Waste(
                        waste.kind(),
                        waste.variable(),
                        waste.times(),
                        waste.allocatedBytes(),
                        waste.copiedBytes(),
                        doubt.apply(waste)))
                .sorted(Comparator.comparing(waste -> waste.doubt() != null))
                .toList();
    }

    /** Forgets the copies that lie within the step's range. Those that no kernel has followed were in vain. */
    private void dropArrivals(DeviceState device, Step step, Waste.Kind kind) {
        Place start = Place.exactly(device, step);
        Iterator<Map.Entry<Place, Arrival>> later =
                arrivals.tailMap(start, true).entrySet().iterator();
        while (later.hasNext()) {
            Map.Entry<Place, Arrival> next = later.next();
            Arrival arrival = next.getValue();
            if (!start.covers(
                    step.variable().size(), next.getKey(), arrival.variable().size())) {
                return;
            }
            later.remove();
            if (arrival.kernelsBefore() == device.kernels()) {
                add(kind, arrival.variable(), 1, 0, arrival.variable().size());
            }
        }
    }

    private void add(Waste.Kind kind, Variable variable, long times, long allocated, long copied) {
        if (variable.size() == 0) {
            return;
        }
        if (found.size() == MOST_RANGES) {
            largestFirst()
                    .skip(MOST_RANGES / 2)
                    .toList()
                    .forEach(waste -> found.remove(new Subject(waste.kind(), waste.variable())));
        }
        found.merge(
                new Subject(kind, variable),
                new Waste(kind, variable, times, allocated, copied, null),
                (sum, more) -> new Waste(
                        kind,
                        variable,
                        sum.times() + times,
                        sum.allocatedBytes() + allocated,
                        sum.copiedBytes() + copied,
                        null));
    }

    private Stream<Waste> largestFirst() {
        return found.values().stream()
                .sorted(Comparator.comparingLong(waste -> -(waste.allocatedBytes() + waste.copiedBytes())));
    }

    private static <K, V> void remember(Map<K, V> recent, K key, V value) {
        if (recent.size() == MOST_RANGES) {
            recent.clear();
        }
        recent.put(key, value);
    }
}
