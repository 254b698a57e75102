package dev.odbg.tools.analysis.offload;

import org.jspecify.annotations.Nullable;

/** The kernels that may have used a device's memory so far. */
final class DeviceState {
    /** Tells devices apart in a {@link Place}. */
    final int id;

    /** The state for the lines of this process that name no device, or null if this is it. */
    private final @Nullable DeviceState unknown;

    private long own;
    private long ofKnownDevices;
    private boolean kernelIsDue;

    DeviceState(int id, @Nullable DeviceState unknown) {
        this.id = id;
        this.unknown = unknown;
    }

    boolean isKnown() {
        return unknown != null;
    }

    /** Where the kernel's device or the memory's is not known, they may be the same. */
    long kernels() {
        return own + (unknown == null ? ofKnownDevices : unknown.own);
    }

    /** Whether the process shows its kernels at all. */
    boolean showsKernels() {
        return (unknown == null ? this : unknown).kernels() > 0;
    }

    void kernelRan() {
        kernelIsDue = false;
        own++;
        if (unknown != null) {
            unknown.ofKnownDevices++;
        }
    }

    void enterKernelRegion() {
        leaveKernelRegion();
        kernelIsDue = true;
    }

    /** A log without launch lines shows a kernel only by its region, in which it runs before any data goes back. */
    void leaveKernelRegion() {
        if (kernelIsDue) {
            kernelRan();
        }
    }
}
