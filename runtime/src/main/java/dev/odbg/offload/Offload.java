package dev.odbg.offload;

import dev.odbg.DebugComponent;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.statement.Component;
import dev.odbg.statement.OffloadLines;
import org.jspecify.annotations.Nullable;

/**
 * Records launches, copies and map entries with typed fields, so that Mission Control can sum and sort them. Each is
 * selected like the info line that it stands for, and prints that line. A null name prints as {@code unknown}.
 *
 * <p>In a {@code static final} field, a call that is off compiles to nothing.
 */
public interface Offload {
    /** The reference count of an entry that is never removed. It prints as {@code INF}. */
    long INFINITE = OffloadAction.INFINITE;

    /** Returns the offload events of a component from {@link dev.odbg.Odbg#component}. */
    static Offload of(DebugComponent component) {
        return OffloadLines.of((Component) component);
    }

    /**
     * Gives a kernel its launch bounds, for every component. The name of its inner {@code _debug__} function stands for
     * the kernel.
     */
    static void setLaunchBounds(String kernel, LaunchBounds bounds) {
        OffloadLines.setLaunchBounds(kernel, bounds);
    }

    /** A kernel launch, under {@code PLUGIN_KERNEL}. It carries the kernel's bounds, and a mark if it is outside them. */
    void launch(int device, @Nullable String kernel, Dim3 blocks, Dim3 threads, ExecutionMode mode);

    /** A copy from host to device, under {@code DATA_TRANSFER}. */
    void copyToDevice(int device, long hostAddress, long deviceAddress, long size, @Nullable String name);

    /** A copy from device to host, under {@code DATA_TRANSFER}. The host address comes first here too. */
    void copyFromDevice(int device, long hostAddress, long deviceAddress, long size, @Nullable String name);

    /** A new map entry, under {@code MAPPING_CHANGED}. */
    void mapEntryCreated(
            int device,
            long hostBase,
            long hostAddress,
            long deviceAllocation,
            long deviceAddress,
            long size,
            long dynamicReferences,
            long holdReferences,
            @Nullable String name);

    /** A removed map entry, under {@code MAPPING_CHANGED}. */
    void mapEntryRemoved(int device, long hostAddress, long deviceAddress, long size, @Nullable String name);
}
