package dev.odbg.tools.analysis.offload;

import dev.odbg.events.message.OffloadAction;
import dev.odbg.tools.analysis.statement.Counts;
import dev.odbg.tools.analysis.statement.Ranking;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Kernel launches and copies. */
public final class Transfers {
    /** How often one range must be copied one way to be worth a look. */
    private static final int FEWEST_REPEATS = 3;

    private record Grid(String kernel, String shape, boolean outOfBounds) {}

    private record Flow(String variable, boolean toDevice) {}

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

    public void add(OffloadAction.Launch launch) {
        grids.add(new Grid(launch.kernel(), launch.grid(), launch.outOfBounds()), 1);
    }

    public void add(OffloadAction.Copy copy, Device device, @Nullable String location) {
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

    public void addAll(Transfers chunk) {
        grids.addAll(chunk.grids);
        copies.addAll(chunk.copies);
        bytes.addAll(chunk.bytes);
        ranges.addAll(chunk.ranges);
        sites.addAll(chunk.sites);
        allCopies.addAll(chunk.allCopies);
        allBytes.addAll(chunk.allBytes);
    }

    public TransferFindings findings() {
        return new TransferFindings(
                grids.by(Grid::kernel).largest().map(this::kernel).toList(),
                new TransferFindings.Traffic(
                        allCopies.of(true), allBytes.of(true), allCopies.of(false), allBytes.of(false)),
                bytes.by(Flow::variable).largest().map(this::variable).toList(),
                ranges.largest()
                        .filter(range -> ranges.of(range) >= FEWEST_REPEATS)
                        .map(this::repeat)
                        .toList());
    }

    private TransferFindings.Kernel kernel(String kernel) {
        return new TransferFindings.Kernel(
                kernel,
                grids.sum(grid -> grid.kernel().equals(kernel)),
                grids.keys()
                        .filter(grid -> grid.kernel().equals(kernel))
                        .sorted(Comparator.comparingLong((Grid grid) -> -grids.of(grid))
                                .thenComparing(Grid::shape))
                        .map(Grid::shape)
                        .distinct()
                        .toList(),
                grids.sum(grid -> grid.kernel().equals(kernel) && grid.outOfBounds()));
    }

    private TransferFindings.Copied variable(String name) {
        Flow in = new Flow(name, true);
        Flow out = new Flow(name, false);
        return new TransferFindings.Copied(
                name,
                new TransferFindings.Traffic(copies.of(in), bytes.of(in), copies.of(out), bytes.of(out)),
                sites.keys()
                        .filter(site -> site.variable().equals(name))
                        .sorted(Comparator.comparingLong((Site site) -> -sites.of(site))
                                .thenComparing(Site::location))
                        .limit(Ranking.MOST)
                        .map(Site::location)
                        .toList());
    }

    private TransferFindings.Repeat repeat(Range range) {
        return new TransferFindings.Repeat(
                new Variable(range.flow().variable(), range.device(), range.hostAddress(), range.size()),
                range.flow().toDevice(),
                ranges.of(range));
    }
}
