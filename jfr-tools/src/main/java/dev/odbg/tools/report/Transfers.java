package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.tools.analysis.offload.Device;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kernel launches and copies. */
final class Transfers {
    /** How often one range must be copied one way to be worth a look. */
    private static final int FEWEST_REPEATS = 3;

    private record Grid(String kernel, String shape, boolean outOfBounds) {}

    private record Flow(String variable, boolean toDevice) {
        String direction() {
            return toDevice ? "in" : "out";
        }
    }

    /** Where the device is not known, only the same device address shows that it is the same one. */
    private record Range(Flow flow, Device device, long hostAddress, long deviceAddress, long size) {}

    private record Site(String variable, String location) {}

    private final Counts<Grid> grids = new Counts<>();
    private final Counts<Flow> copies = new Counts<>();
    private final Counts<Flow> bytes = new Counts<>();
    private final Counts<Range> ranges = new Counts<>();
    private final Counts<Site> sites = new Counts<>();
    private final Counts<Boolean> allCopies = new Counts<>();
    private final Counts<Boolean> allBytes = new Counts<>();

    void add(OffloadAction.Launch launch) {
        grids.add(new Grid(launch.kernel(), launch.grid(), launch.outOfBounds()), 1);
    }

    void add(OffloadAction.Copy copy, Device device, @Nullable String location) {
        Flow flow = new Flow(copy.name(), copy.toDevice());
        copies.add(flow, 1);
        bytes.add(flow, copy.size());
        allCopies.add(copy.toDevice(), 1);
        allBytes.add(copy.toDevice(), copy.size());
        long deviceAddress = device.isKnown() ? 0 : copy.deviceAddress();
        ranges.add(new Range(flow, device, copy.hostAddress(), deviceAddress, copy.size()), 1);
        if (location != null) {
            sites.add(new Site(copy.name(), location), 1);
        }
    }

    void addAll(Transfers chunk) {
        grids.addAll(chunk.grids);
        copies.addAll(chunk.copies);
        bytes.addAll(chunk.bytes);
        ranges.addAll(chunk.ranges);
        sites.addAll(chunk.sites);
        allCopies.addAll(chunk.allCopies);
        allBytes.addAll(chunk.allBytes);
    }

    Section kernels() {
        return new Section(
                "kernels",
                "Kernels",
                grids.by(Grid::kernel).largest().map(this::kernel).toList());
    }

    Section totals() {
        String text = Section.count(allCopies.of(true), "copy") + " in (" + allBytes.of(true) + " bytes), "
                + allCopies.of(false) + " out (" + allBytes.of(false) + " bytes)";
        Section.Row row = new Section.Row(text)
                .with("copiesIn", allCopies.of(true))
                .with("bytesIn", allBytes.of(true))
                .with("copiesOut", allCopies.of(false))
                .with("bytesOut", allBytes.of(false));
        return new Section(
                "copies",
                "Copies to and from devices",
                allCopies.keys().findAny().isEmpty() ? List.of() : List.of(row));
    }

    Section variables() {
        return new Section(
                "variables",
                "Bytes by variable",
                bytes.by(Flow::variable).largest().map(this::variable).toList());
    }

    Section repeats(String caveat) {
        return new Section(
                "repeatedCopies",
                "Copied again and again" + caveat,
                ranges.largest()
                        .filter(range -> ranges.of(range) >= FEWEST_REPEATS)
                        .map(this::repeat)
                        .toList());
    }

    private Section.Row kernel(String kernel) {
        long launches = grids.sum(grid -> grid.kernel().equals(kernel));
        long outside = grids.sum(grid -> grid.kernel().equals(kernel) && grid.outOfBounds());
        List<String> shapes = grids.keys()
                .filter(grid -> grid.kernel().equals(kernel))
                .sorted(Comparator.comparingLong((Grid grid) -> -grids.of(grid)).thenComparing(Grid::shape))
                .map(Grid::shape)
                .distinct()
                .toList();
        String text = Section.shown(kernel) + ": " + Section.count(launches, "launch") + ", " + shapes.get(0)
                + (shapes.size() > 1 ? " and " + Section.count(shapes.size() - 1, "other grid") : "")
                + (outside > 0 ? "; " + outside + " outside its launch bounds" : "");
        return new Section.Row(text)
                .with("kernel", kernel)
                .with("launches", launches)
                .with("grids", shapes.subList(0, Math.min(shapes.size(), Report.MOST_ROWS)))
                .with("outOfBounds", outside);
    }

    private Section.Row variable(String name) {
        Flow in = new Flow(name, true);
        Flow out = new Flow(name, false);
        List<String> locations = sites.keys()
                .filter(site -> site.variable().equals(name))
                .sorted(Comparator.comparingLong((Site site) -> -sites.of(site)).thenComparing(Site::location))
                .limit(Report.MOST_ROWS)
                .map(Site::location)
                .toList();
        String text = Section.shown(name) + ": " + bytes.of(in) + " in (" + copies.of(in) + "x), " + bytes.of(out)
                + " out (" + copies.of(out) + "x)"
                + (locations.isEmpty() ? "" : ", at " + Section.shown(String.join(", ", locations)));
        return new Section.Row(text)
                .with("name", name)
                .with("bytesIn", bytes.of(in))
                .with("copiesIn", copies.of(in))
                .with("bytesOut", bytes.of(out))
                .with("copiesOut", copies.of(out))
                .with("locations", locations);
    }

    private Section.Row repeat(Range range) {
        String address = Notation.pointer(range.hostAddress());
        String text = Section.shown(range.flow().variable()) + ": " + ranges.of(range) + " times "
                + range.flow().direction() + ", " + range.size() + " bytes at " + address;
        return new Section.Row(text)
                .with("name", range.flow().variable())
                .with("direction", range.flow().direction())
                .with("count", ranges.of(range))
                .with("size", range.size())
                .with("hostAddress", address)
                .with("device", range.device().number());
    }
}
