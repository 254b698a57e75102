package dev.odbg.bench.statement;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.InfoFlags;
import dev.odbg.Odbg;
import dev.odbg.Span;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Timing;
import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.LaunchBounds;
import dev.odbg.offload.Offload;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Info lines, spans and typed events that are on, each beside a hand-written event with the same fields. */
public class VocabularyBenchmark extends Timing {
    private static final DebugComponent OMP = Odbg.component("omptarget");
    private static final DebugChannel KERNEL = OMP.channel(DebugType.KERNEL);
    private static final Offload OFFLOAD = Offload.of(OMP);
    private static final long HOST = 0x7f3a_4000_0000L;
    private static final long TARGET = 0x7_0000_0000L;
    private static final String SAXPY = "__omp_offloading_10_4d2_saxpy_l5";

    @State(Scope.Benchmark)
    public static class Recorded extends RecordingDestination {
        public Recorded() {
            super(Map.of("odbg.Filter#spec", "kernel:2", "odbg.Filter#info", "all"));
            Offload.setLaunchBounds(SAXPY, LaunchBounds.ofMaxThreads(256));
        }
    }

    @Benchmark
    public void info(Recorded to, Changing in) {
        OMP.info(InfoFlags.DATA_TRANSFER, 1).log(Changing.TEMPLATE, in.next(), in.name(), in.number());
    }

    @Benchmark
    public void infoByHand(Recorded to, Changing in) {
        HandWritten.Bare event = new HandWritten.Bare();
        event.set(in.next(), in.name(), in.number());
        event.form = "info;flags=0x20;device=1";
        event.commit();
    }

    @Benchmark
    public void span(Recorded to, Changing in, Blackhole work) {
        try (Span span = KERNEL.at(2).span(Changing.TEMPLATE, in.next(), in.name(), in.number())) {
            work.consume(in);
        }
    }

    @Benchmark
    public void spanByHand(Recorded to, Changing in, Blackhole work) {
        HandWritten.Timed event = new HandWritten.Timed();
        event.set(in.next(), in.name(), in.number());
        event.type = "Kernel";
        event.begin();
        work.consume(in);
        event.commit();
    }

    @Benchmark
    public void copy(Recorded to, Changing in) {
        long offset = in.next();
        OFFLOAD.copyToDevice(1, HOST + offset, TARGET + offset, in.number(), in.name());
    }

    @Benchmark
    public void copyByHand(Recorded to, Changing in) {
        long offset = in.next();
        HandWritten.Copy event = new HandWritten.Copy();
        event.set(HOST + offset, TARGET + offset, in.number(), in.name());
        event.toDevice = true;
        event.commit();
    }

    @Benchmark
    public void mapEntry(Recorded to, Changing in) {
        long offset = in.next();
        OFFLOAD.mapEntryCreated(1, HOST, HOST + offset, TARGET, TARGET + offset, in.number(), 1, 0, in.name());
    }

    @Benchmark
    public void mapEntryByHand(Recorded to, Changing in) {
        long offset = in.next();
        HandWritten.MapEntry event = new HandWritten.MapEntry();
        event.set(HOST + offset, TARGET + offset, in.number(), in.name());
        event.hostBase = HOST;
        event.deviceAllocation = TARGET;
        event.dynamicReferences = 1;
        event.commit();
    }

    @Benchmark
    public void launch(Recorded to, Changing in) {
        OFFLOAD.launch(1, SAXPY, Dim3.of((int) in.next()), Dim3.of(128), ExecutionMode.SPMD);
    }

    @Benchmark
    public void launchByHand(Recorded to, Changing in) {
        HandWritten.Launch event = new HandWritten.Launch();
        event.component = "omptarget";
        event.device = 1;
        event.kernel = SAXPY;
        event.blocksX = (int) in.next();
        event.blocksY = 1;
        event.blocksZ = 1;
        event.threadsX = 128;
        event.threadsY = 1;
        event.threadsZ = 1;
        event.mode = "SPMD";
        event.maxThreads = 256;
        event.commit();
    }
}
