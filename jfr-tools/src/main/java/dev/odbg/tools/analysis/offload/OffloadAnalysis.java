package dev.odbg.tools.analysis.offload;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out what copies, launches and map entries show, in bounded memory. */
public final class OffloadAnalysis {
    private static final int MOST_DEVICES = 50_000;

    private final Map<Device, DeviceState> devices = new HashMap<>();
    private final MappingTable table = new MappingTable();
    private final WasteFinder waste = new WasteFinder();
    private boolean lacksStart;
    private boolean torn;
    private boolean tooManyDevices;

    /** Whether an entry was removed whose creation is not there, which shows that the start is missing. */
    public boolean lacksStart() {
        return lacksStart;
    }

    /**
     * Call this after the last step.
     *
     * @param missing why steps may be missing from what was read, or null
     */
    public OffloadFindings findings(@Nullable Doubt missing) {
        Doubt doubt = missing != null ? missing : torn ? Doubt.TORN_LINES : null;
        return new OffloadFindings(
                waste.findings(each -> doubt == null && restsOnUnseenKernels(each) ? Doubt.NO_LAUNCHES : doubt),
                table.peaks(),
                table.mapped(),
                table.histories(),
                table.overflowed() || tooManyDevices,
                doubt);
    }

    private boolean restsOnUnseenKernels(Waste finding) {
        return finding.kind() != Waste.Kind.REMAPPED
                && !state(finding.variable().device()).showsKernels();
    }

    /** The steps must come in time order. */
    public void take(Step step) {
        if (devices.size() >= MOST_DEVICES
                && !devices.containsKey(step.variable().device())) {
            tooManyDevices = true;
            return;
        }
        DeviceState device = state(step.variable().device());
        switch (step.kind()) {
            case CREATED -> created(device, step);
            case REMOVED -> removed(device, step);
            case RELEASED_REMOVAL -> table.remove(device, step);
            case COPIED_IN -> waste.copiedIn(device, step, table.containing(device, step));
            case COPIED_OUT -> {
                device.leaveKernelRegion();
                waste.copiedOut(device, step, table.containing(device, step));
            }
            case KERNEL -> device.kernelRan();
            case KERNEL_REGION -> device.enterKernelRegion();
            case DATA_REGION -> device.leaveKernelRegion();
            case TORN -> torn = true;
        }
    }

    private void created(DeviceState device, Step step) {
        MappingTable.Entry entry = table.add(device, step);
        if (entry != null) {
            waste.created(device, entry);
        }
    }

    private void removed(DeviceState device, Step step) {
        device.leaveKernelRegion();
        MappingTable.Entry entry = table.remove(device, step);
        if (entry != null) {
            waste.removed(device, entry);
        } else {
            lacksStart |= !table.overflowed();
        }
    }

    private DeviceState state(Device device) {
        DeviceState state = devices.get(device);
        if (state == null) {
            DeviceState unknown = device.isKnown() ? state(device.unknown()) : null;
            state = new DeviceState(devices.size(), unknown);
            devices.put(device, state);
        }
        return state;
    }
}
