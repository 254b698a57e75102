package dev.odbg.control;

import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.PooledTemplates;
import dev.odbg.destination.Prefixes;
import dev.odbg.destination.ThreadNames;
import dev.odbg.events.schema.ComponentEvent;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.events.schema.StatementEvent;
import dev.odbg.events.schema.ThreadNameEvent;
import dev.odbg.policy.Thresholds;
import dev.odbg.rate.Skipped;
import dev.odbg.registry.EventRegistry;
import java.time.Instant;
import jdk.jfr.FlightRecorder;

/** Makes every chunk describe itself, since a ring buffer drops the chunks before it. */
final class ChunkDescription {
    private static final String JVM = jvm();

    private ChunkDescription() {}

    static void install(Runnable betweenChunks) {
        JfrWriter.link();
        EventRegistry.register(FilterEvent.class);
        EventRegistry.register(ComponentEvent.class);
        EventRegistry.register(ThreadNameEvent.class);
        EventRegistry.register(StatementEvent.class);
        FlightRecorder.addPeriodicEvent(FilterEvent.class, () -> {
            betweenChunks.run();
            Skipped.reportAllToJfr();
            writeFilter();
            PooledTemplates.forget();
            ThreadNames.forget();
        });
        FlightRecorder.addPeriodicEvent(
                ComponentEvent.class, () -> Prefixes.declared().forEach(JfrWriter::prefix));
    }

    static void writeFilter() {
        JfrWriter.filter(Thresholds.policy().requested(), JVM, FirstUse.millis());
    }

    private static String jvm() {
        ProcessHandle process = ProcessHandle.current();
        return process.pid() + "@" + process.info().startInstant().orElseGet(Instant::now);
    }
}
