package dev.odbg.statement;

import dev.odbg.InfoFlags;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.Message;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.LaunchBounds;
import dev.odbg.offload.Offload;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.EventRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The typed events of one component. A record, so that in a static final field its component is a constant. */
public record OffloadLines(Component component) implements Offload {
    private record Kernel(String name, LaunchBounds bounds) {}

    private static final Dim3 UNKNOWN_EXTENT = new Dim3(0, 0, 0);

    /** The kernels that have bounds, each under its own name and its inner function's. */
    private static final Map<String, Kernel> BOUNDED = new ConcurrentHashMap<>();

    /** Registering the events takes JFR tens of milliseconds, which are better spent here than in the first copy. */
    public static Offload of(Component component) {
        if (Thresholds.policy().isRecording() && component.isInfoOn(InfoFlags.ALL)) {
            OutOfLine.run(EventRegistry::ensureOffload);
        }
        return new OffloadLines(component);
    }

    public static void setLaunchBounds(String name, LaunchBounds bounds) {
        Kernel kernel =
                new Kernel(OffloadAction.Launch.actualKernel(named(name)), bounds == null ? LaunchBounds.NONE : bounds);
        BOUNDED.put(kernel.name(), kernel);
        BOUNDED.put(kernel.name() + OffloadAction.Launch.INNER_SUFFIX, kernel);
    }

    @Override
    public void launch(int device, @Nullable String kernel, Dim3 blocks, Dim3 threads, ExecutionMode mode) {
        if (component.isInfoOn(OffloadAction.Launch.FLAG)) {
            Dim3 grid = blocks == null ? UNKNOWN_EXTENT : blocks;
            Dim3 block = threads == null ? UNKNOWN_EXTENT : threads;
            // As numbers, so that the caller need not allocate the extents.
            OutOfLine.launch(
                    component.state().info(OffloadAction.Launch.FLAG, device),
                    kernel,
                    grid.x(),
                    grid.y(),
                    grid.z(),
                    block.x(),
                    block.y(),
                    block.z(),
                    mode);
        }
    }

    @Override
    public void copyToDevice(int device, long hostAddress, long deviceAddress, long size, @Nullable String name) {
        if (component.isInfoOn(OffloadAction.Copy.FLAG)) {
            emit(device, new OffloadAction.Copy(true, hostAddress, deviceAddress, size, named(name)));
        }
    }

    @Override
    public void copyFromDevice(int device, long hostAddress, long deviceAddress, long size, @Nullable String name) {
        if (component.isInfoOn(OffloadAction.Copy.FLAG)) {
            emit(device, new OffloadAction.Copy(false, hostAddress, deviceAddress, size, named(name)));
        }
    }

    @Override
    public void mapEntryCreated(
            int device,
            long hostBase,
            long hostAddress,
            long deviceAllocation,
            long deviceAddress,
            long size,
            long dynamicReferences,
            long holdReferences,
            @Nullable String name) {
        if (component.isInfoOn(OffloadAction.EntryCreated.FLAG)) {
            emit(
                    device,
                    new OffloadAction.EntryCreated(
                            hostBase,
                            hostAddress,
                            deviceAllocation,
                            deviceAddress,
                            size,
                            dynamicReferences,
                            holdReferences,
                            named(name)));
        }
    }

    @Override
    public void mapEntryRemoved(int device, long hostAddress, long deviceAddress, long size, @Nullable String name) {
        if (component.isInfoOn(OffloadAction.EntryCreated.FLAG)) {
            emit(device, new OffloadAction.EntryRemoved(hostAddress, deviceAddress, size, named(name)));
        }
    }

    private void emit(int device, OffloadAction action) {
        OutOfLine.offload(component.state().info(action.flag(), device), action);
    }

    static void write(@Nullable Selected statement, OffloadAction action) {
        Selected admitted = statement == null
                ? null
                : statement.admit(
                        statement.limit() == null ? "" : action.getClass().getSimpleName());
        if (admitted != null && admitted.destination() instanceof JfrWriter jfr) {
            jfr.writeAction(action);
        } else if (admitted != null) {
            admitted.destination().write(Message.of(action, Context.NONE, null));
        }
    }

    static void writeLaunch(
            @Nullable Selected statement,
            @Nullable String given,
            int blocksX,
            int blocksY,
            int blocksZ,
            int threadsX,
            int threadsY,
            int threadsZ,
            @Nullable ExecutionMode mode) {
        String name = named(given);
        Kernel known = BOUNDED.get(name);
        LaunchBounds bounds = known == null ? LaunchBounds.NONE : known.bounds();
        write(
                statement,
                new OffloadAction.Launch(
                        known == null ? OffloadAction.Launch.actualKernel(name) : known.name(),
                        blocksX,
                        blocksY,
                        blocksZ,
                        threadsX,
                        threadsY,
                        threadsZ,
                        mode == null ? "unknown" : mode.toString(),
                        bounds.minThreads(),
                        bounds.maxThreads(),
                        bounds.minBlocks(),
                        bounds.maxBlocks()));
    }

    private static String named(@Nullable String name) {
        return name == null ? "unknown" : BoundedText.cut(name);
    }
}
