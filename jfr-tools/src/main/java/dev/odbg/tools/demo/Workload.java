package dev.odbg.tools.demo;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.InfoFlags;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.Span;
import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.LaunchBounds;
import dev.odbg.offload.Offload;
import java.util.List;
import java.util.stream.IntStream;

/** Two host threads run SAXPY, each on a pretend device. */
public final class Workload {
    private static final DebugComponent OMP = Odbg.component("omptarget");
    private static final DebugComponent CUDA = Odbg.component("CUDA", "TARGET CUDA RTL");
    private static final DebugChannel INIT = OMP.channel(DebugType.INIT);
    private static final DebugChannel MAPPING = OMP.channel(DebugType.MAPPING);
    private static final DebugChannel KERNEL = CUDA.channel(DebugType.KERNEL);
    private static final DebugChannel CACHE = CUDA.channel("Cache");
    private static final Offload RUNTIME = Offload.of(OMP);
    private static final Offload PLUGIN = Offload.of(CUDA);

    private static final String SAXPY = "__omp_offloading_10_4d2_saxpy_l5";
    private static final int DEVICES = 2;
    private static final int LENGTH = 1 << 18;
    private static final int ROUNDS = 16;
    private static final long BYTES = (long) LENGTH * Float.BYTES;

    private final DeviceApi driver = Odbg.trace(DeviceApi.class, new PretendDriver());

    private Workload() {}

    public static void run() throws InterruptedException {
        Workload workload = new Workload();
        INIT.log("Loading RTLs");
        INIT.at(3).log("{} devices were initialized", DEVICES);
        INIT.at(4).log("This line is above the demo's level for Init");
        Offload.setLaunchBounds(SAXPY + "_debug__", LaunchBounds.ofMaxThreads(256));
        List<Thread> threads = IntStream.range(0, DEVICES)
                .mapToObj(device -> new Thread(() -> workload.offloadTo(device), "host-" + device))
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        try {
            workload.driver.synchronize(DEVICES);
        } catch (IllegalArgumentException e) {
            OMP.warning().log("Device {} is not available, so its share stays on the host", DEVICES);
        }
        OMP.channel(DebugType.DEINIT).log("Unloading RTLs");
    }

    private void offloadTo(int device) {
        long host = 0x7f3a_4000_0000L + device * BYTES;
        long target = 0x7_0000_0000L;
        INIT.at(2).logf("Device %d is %s", device, driver.connect(device, "not in the recording"));
        try (Scope job = Odbg.scope("saxpy-" + device);
                Span region = MAPPING.span("Target region on device {}", device)) {
            RUNTIME.mapEntryCreated(device, host, host, target, target, BYTES, 1, 0, "y[0:n]");
            for (int step = 0; step < 2; step++) {
                RUNTIME.copyToDevice(device, host, target, BYTES, "y[0:n]");
                launch(device, step, target);
            }
            RUNTIME.copyFromDevice(device, host, target, BYTES, "y[0:n]");
            RUNTIME.mapEntryRemoved(device, host, target, BYTES, "y[0:n]");
        }
        OMP.info(InfoFlags.DUMP_TABLE, device).log("OpenMP Host-Device pointer mappings table empty");
    }

    private void launch(int device, int step, long target) {
        CACHE.at(2)
                .write(out -> out.add(step == 0 ? "Module cache miss" : "Module cache hit")
                        .ifLevel(3)
                        .add(" at ")
                        .pointer(target));
        int threads = 256 << (device * step);
        PLUGIN.launch(device, SAXPY, Dim3.of(LENGTH / threads), Dim3.of(threads), ExecutionMode.SPMD);
        float[] y = new float[LENGTH];
        try (Span kernel = KERNEL.span("saxpy, step {}", step)) {
            for (int i = 0; i < LENGTH * ROUNDS; i++) {
                y[i % LENGTH] += 2f;
            }
        }
        if (step == 1 && device == 0) { // Gives the timeline a pause to show.
            System.gc();
        }
        KERNEL.run(level -> KERNEL.at(2).log("y[n-1] = {}", y[LENGTH - 1]));
    }

    private static final class PretendDriver implements DeviceApi {
        @Override
        public String connect(int device, String licenceKey) {
            return "Pretend GPU " + device;
        }

        @Override
        public void synchronize(int device) {
            if (device >= DEVICES) {
                throw new IllegalArgumentException("there is no device " + device);
            }
        }
    }
}
