package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.events.message.OffloadAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The map entries that were created and not removed. The latest event about an address decides, so order is not needed. */
final class Mappings {
    private static final int MOST_ENTRIES = 200_000;

    private record Address(long process, int device, long host) {}

    private record Change(long time, boolean mapped, String name, long size) {}

    private final Map<Address, Change> entries = new HashMap<>();
    private final Map<Address, Change> earliest = new HashMap<>();
    private boolean removedUnseen;
    private boolean overflowed;

    void add(long process, int device, long time, OffloadAction.MapEntry entry) {
        Address address = new Address(process, device, entry.hostAddress());
        Change event = new Change(time, entry.isCreated(), entry.name(), entry.size());
        entries.merge(address, event, Mappings::later);
        earliest.merge(address, event, (one, other) -> one.time() <= other.time() ? one : other);
    }

    /** A release is a glimpse of one request, which ends before its clean-up. So only its removals prove anything. */
    void addReleased(long process, int device, long time, OffloadAction.MapEntry entry) {
        if (!entry.isCreated()) {
            entries.merge(
                    new Address(process, device, entry.hostAddress()),
                    new Change(time, false, entry.name(), entry.size()),
                    Mappings::later);
        }
    }

    /** Chunks come in order, so a removal need only be remembered until the chunk after it has been added. */
    void addAll(Mappings chunk) {
        removedUnseen |= chunk.earliest.entrySet().stream()
                .anyMatch(entry -> !entry.getValue().mapped() && !entries.containsKey(entry.getKey()));
        chunk.entries.forEach((address, event) -> {
            if (entries.size() < MOST_ENTRIES || entries.containsKey(address)) {
                entries.merge(address, event, Mappings::later);
            } else {
                overflowed |= event.mapped();
            }
        });
        entries.entrySet().removeIf(entry -> !entry.getValue().mapped() && !chunk.entries.containsKey(entry.getKey()));
    }

    /** Whether an entry was removed whose creation is not there, which shows that the start is missing. */
    boolean lacksStart() {
        return removedUnseen;
    }

    Section section(String caveat) {
        Map<Address, Change> mapped = entries.entrySet().stream()
                .filter(entry -> entry.getValue().mapped())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        List<Section.Row> rows = Section.largest(mapped, Change::size)
                .map(entry -> row(entry.getKey(), entry.getValue()))
                .toList();
        return new Section(
                "stillMapped",
                "Still mapped at the end" + caveat
                        + (mapped.size() > 1 ? ", of " + (overflowed ? "over " : "") + mapped.size() : ""),
                rows);
    }

    private static Section.Row row(Address address, Change entry) {
        String host = Notation.pointer(address.host());
        String device = address.device() < 0 ? "" : " on device " + address.device();
        return new Section.Row(Section.shown(entry.name()) + ": " + entry.size() + " bytes at " + host + device)
                .with("name", entry.name())
                .with("size", entry.size())
                .with("hostAddress", host)
                .with("device", address.device());
    }

    private static Change later(Change one, Change other) {
        return one.time() > other.time() ? one : other;
    }
}
