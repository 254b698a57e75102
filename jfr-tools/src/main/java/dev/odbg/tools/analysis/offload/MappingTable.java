package dev.odbg.tools.analysis.offload;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The map entries that exist now, and the most that each device has had. */
final class MappingTable {
    private static final int MOST_ENTRIES = 100_000;
    private static final int MOST_HISTORIES = 64;

    /** A map entry, and what has been done with it. */
    static final class Entry {
        final Step created;
        final long kernelsBefore;
        boolean isRepeat;
        long copiedIn;
        long copiedOut;

        private Entry(Step created, long kernelsBefore) {
            this.created = created;
            this.kernelsBefore = kernelsBefore;
        }

        Variable variable() {
            return created.variable();
        }
    }

    private static final class Usage {
        final NavigableSet<Entry> bySize = new TreeSet<>(
                Comparator.comparingLong((Entry entry) -> entry.variable().size())
                        .thenComparingLong(entry -> entry.variable().hostAddress())
                        .thenComparingLong(entry -> entry.created.deviceAddress()));
        final MappedHistory history = new MappedHistory();
        long bytes;
        OffloadFindings.@Nullable Peak peak;
    }

    private final NavigableMap<Place, Entry> entries = new TreeMap<>();
    private final Map<DeviceState, Usage> usages = new LinkedHashMap<>();
    private long changes;
    private boolean overflowed;

    /** Returns null if there is no room for it. */
    @Nullable
    Entry add(DeviceState device, Step step) {
        remove(device, step);
        if (entries.size() == MOST_ENTRIES) {
            overflowed = true;
            return null;
        }
        Entry entry = new Entry(step, device.kernels());
        entries.put(Place.onDevice(device, step), entry);
        Usage usage = usages.computeIfAbsent(device, key -> new Usage());
        usage.bySize.add(entry);
        usage.bytes += entry.variable().size();
        note(device, usage, step);
        if (usage.peak == null || usage.bytes > usage.peak.bytes()) {
            usage.peak = new OffloadFindings.Peak(
                    usage.bytes, usage.bySize.size(), usage.bySize.last().variable());
        }
        return entry;
    }

    /** Returns the entry that starts where the step does, unless it was created after the step was written. */
    @Nullable
    Entry remove(DeviceState device, Step step) {
        Place place = Place.onDevice(device, step);
        Entry entry = entries.get(place);
        if (entry == null
                || (step.kind() == Step.Kind.RELEASED_REMOVAL && entry.created.writtenAt() > step.writtenAt())) {
            return null;
        }
        entries.remove(place);
        Usage usage = requireNonNull(usages.get(device));
        usage.bySize.remove(entry);
        usage.bytes -= entry.variable().size();
        note(device, usage, step);
        return entry;
    }

    @Nullable
    Entry containing(DeviceState device, Step copy) {
        Place place = Place.onDevice(device, copy);
        Map.Entry<Place, Entry> before = entries.floorEntry(place);
        boolean contains = before != null
                && before.getKey()
                        .covers(
                                before.getValue().variable().size(),
                                place,
                                copy.variable().size());
        return contains ? requireNonNull(before).getValue() : null;
    }

    boolean overflowed() {
        return overflowed;
    }

    List<Variable> mapped() {
        return entries.values().stream()
                .map(Entry::variable)
                .sorted(Comparator.comparingLong(Variable::size).reversed())
                .toList();
    }

    List<OffloadFindings.Peak> peaks() {
        return usages.values().stream()
                .map(usage -> requireNonNull(usage.peak))
                .sorted(Comparator.comparingLong(OffloadFindings.Peak::bytes).reversed())
                .toList();
    }

    List<OffloadFindings.Mapped> histories() {
        return usages.values().stream()
                .filter(usage -> !usage.history.isEmpty())
                .sorted(Comparator.comparingLong(
                        usage -> -requireNonNull(usage.peak).bytes()))
                .map(usage -> new OffloadFindings.Mapped(
                        requireNonNull(usage.peak).largest().device(), usage.history.points()))
                .toList();
    }

    private void note(DeviceState device, Usage usage, Step step) {
        if (device.id < MOST_HISTORIES) {
            usage.history.add(new OffloadFindings.Point(step.writtenAt(), ++changes, usage.bytes));
        }
    }
}
