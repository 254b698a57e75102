package dev.odbg.recording;

import dev.odbg.console.Warnings;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.settings.Control;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/** Closes the recordings of {@code odbg boost}, {@code tail} and the like in time, whatever became of the command. */
final class Leases {
    private static final long TICK_MILLIS = 200;
    private static final Set<Long> WATCHED = ConcurrentHashMap.newKeySet();

    private Leases() {}

    static void watch(List<RunningRecording> running) {
        for (RunningRecording each : running) {
            int millis = Filter.parseLevel(each.settings().getOrDefault(Control.EXPIRES, ""));
            if (millis != Filter.NONE && WATCHED.add(each.recording().getId())) {
                String report = each.settings().get(Control.REPORT);
                if (report != null) {
                    System.setProperty(
                            Control.REPORT_PROPERTY + report,
                            StatusReport.of(running).toString());
                }
                // A process in another container is invisible, and then only the time counts.
                Optional<ProcessHandle> owner = ProcessHandle.of(
                                Filter.parseLevel(each.settings().getOrDefault(Control.OWNER, "")))
                        .filter(process -> process.pid() > 0);
                Thread thread =
                        new Thread(null, () -> hold(each.recording(), millis, owner, report), "odbg lease", 0, false);
                thread.setDaemon(true);
                thread.start();
            }
        }
    }

    private static void hold(Recording recording, int millis, Optional<ProcessHandle> owner, @Nullable String report) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        try (recording) {
            if (recording.isToDisk()) {
                Repository.makePrivate();
            }
            while (System.nanoTime() - end < 0
                    && owner.map(ProcessHandle::isAlive).orElse(true)
                    && recording.getState() == RecordingState.RUNNING) {
                Thread.sleep(TICK_MILLIS);
            }
        } catch (IOException | IllegalStateException | InterruptedException e) {
            Warnings.once("the recording '" + recording.getName() + "' ended early: " + e);
        } finally {
            System.clearProperty(Control.REPORT_PROPERTY + report);
            WATCHED.remove(recording.getId());
        }
    }
}
