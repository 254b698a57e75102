package dev.odbg.statement;

import dev.odbg.events.jfr.OffloadEvent;
import dev.odbg.events.text.BoundedText;
import dev.odbg.events.text.OffloadAction;
import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.LaunchBounds;
import dev.odbg.offload.Offload;
import dev.odbg.recording.Registration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The typed events of one component. A record, so that in a static final field its component is a constant. */
public record OffloadLines(Component component) implements Offload {
    private static final Map<String, LaunchBounds> BOUNDS = new ConcurrentHashMap<>();

    public static void setLaunchBounds(String kernel, LaunchBounds bounds) {
        BOUNDS.put(OffloadAction.Launch.actualKernel(named(kernel)), bounds == null ? LaunchBounds.NONE : bounds);
    }

    @Override
    public void launch(int device, @Nullable String kernel, Dim3 blocks, Dim3 threads, ExecutionMode mode) {
        if (component.isInfoOn(OffloadAction.Launch.FLAG)) {
            OutOfLine.run(() -> write(device, launchOf(named(kernel), blocks, threads, mode)));
        }
    }

    @Override
    public void copyToDevice(int device, long hostAddress, long deviceAddress, long size, @Nullable String name) {
        copy(true, device, hostAddress, deviceAddress, size, name);
    }

    @Override
    public void copyFromDevice(int device, long hostAddress, long deviceAddress, long size, @Nullable String name) {
        copy(false, device, hostAddress, deviceAddress, size, name);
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
            OutOfLine.run(() -> write(
                    device,
                    new OffloadAction.EntryCreated(
                            hostBase,
                            hostAddress,
                            deviceAllocation,
                            deviceAddress,
                            size,
                            dynamicReferences,
                            holdReferences,
                            named(name))));
        }
    }

    @Override
    public void mapEntryRemoved(int device, long hostAddress, long deviceAddress, long size, @Nullable String name) {
        if (component.isInfoOn(OffloadAction.EntryCreated.FLAG)) {
            OutOfLine.run(
                    () -> write(device, new OffloadAction.EntryRemoved(hostAddress, deviceAddress, size, named(name))));
        }
    }

    private void copy(
            boolean toDevice, int device, long hostAddress, long deviceAddress, long size, @Nullable String name) {
        if (component.isInfoOn(OffloadAction.Copy.FLAG)) {
            OutOfLine.run(() ->
                    write(device, new OffloadAction.Copy(toDevice, hostAddress, deviceAddress, size, named(name))));
        }
    }

    private void write(int device, OffloadAction action) {
        Route route = component.state().info(action.flag(), device).route();
        Route.Recorded recorded = route.recorded();
        if (recorded != null) {
            Registration.ensureOffload();
            OffloadEvent.write(action, route.component(), device, recorded.typedForm(), null);
        }
        Route.Live live = route.live();
        if (live != null) {
            live.write(action.text(), null);
        }
    }

    private static OffloadAction launchOf(String name, Dim3 blocks, Dim3 threads, ExecutionMode mode) {
        String kernel = OffloadAction.Launch.actualKernel(name);
        LaunchBounds bounds = BOUNDS.getOrDefault(kernel, LaunchBounds.NONE);
        return new OffloadAction.Launch(
                kernel,
                blocks.x(),
                blocks.y(),
                blocks.z(),
                threads.x(),
                threads.y(),
                threads.z(),
                String.valueOf(mode),
                bounds.minThreads(),
                bounds.maxThreads(),
                bounds.minBlocks(),
                bounds.maxBlocks());
    }

    private static String named(@Nullable String name) {
        return name == null ? "unknown" : BoundedText.cut(name);
    }
}
