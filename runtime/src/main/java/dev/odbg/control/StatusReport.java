package dev.odbg.control;

import dev.odbg.destination.LostMessages;
import dev.odbg.destination.Prefixes;
import dev.odbg.events.control.Control;
import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Hold;
import dev.odbg.events.settings.Rate;
import dev.odbg.events.settings.Request;
import dev.odbg.events.settings.Variable;
import dev.odbg.hold.Release;
import dev.odbg.policy.OwnGuards;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import dev.odbg.recorder.Recorder;
import dev.odbg.registry.TypeSlot;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jdk.jfr.Recording;

/** What {@code odbg status} learns from this process. */
final class StatusReport {
    private StatusReport() {}

    static Status of(List<RunningRecording> running, Optional<Recorder> recorder) {
        Status status = new Status(new ArrayList<>());
        Policy policy = Thresholds.policy();
        addRequest(status, programSource(policy.program()), policy.program());
        addHold(
                status,
                source(Variable.HOLD, true, "the program"),
                source(Variable.SLOW, true, "the program"),
                policy.program().hold());
        Rate rate = policy.program().rate();
        if (rate != null) {
            status.add(Status.Row.RATE, source(Variable.RATE, true, "the program"), rate.text());
        }
        status.add(Status.Row.HELD, Long.toString(Release.waitingRequests()), Long.toString(Release.bytesHeld()));
        if (policy.stderr()) {
            status.add(Status.Row.STDERR);
        }
        Prefixes.declared().keySet().stream().sorted().forEach(name -> status.add(Status.Row.COMPONENT, name));
        OwnGuards.loggers().forEach(name -> status.add(Status.Row.OWN_GUARDS, name));
        TypeSlot.names().stream().sorted().forEach(name -> status.add(Status.Row.TYPE, name));
        for (RunningRecording each : running) {
            Recording recording = each.recording();
            if (!each.settings().containsKey(Control.REPORT)) {
                String source = "the recording '" + recording.getName() + "'";
                addRequest(status, source, each.request());
                addHold(status, source, source, each.request().hold());
                status.add(
                        Status.Row.RECORDING,
                        recording.getName(),
                        Boolean.toString(recording.isToDisk()),
                        describe(each, recorder));
            }
        }
        recorder.filter(own -> own.output().isPresent() || own.state() != Recorder.State.ENDED)
                .ifPresent(own -> {
                    if (own.state() != Recorder.State.ENDED) {
                        // Encoded, because a row shows control characters as escapes.
                        status.add(Status.Row.RUN, own.folder().toUri().toString());
                    }
                    if (own.state() == Recorder.State.PAUSED) {
                        status.add(Status.Row.PAUSED);
                    }
                    own.gaps().forEach(gap -> status.add(Status.Row.LOSS, gap));
                });
        Optional.ofNullable(LostMessages.sentence()).ifPresent(lost -> status.add(Status.Row.LOSS, lost));
        return status;
    }

    private static void addRequest(Status status, String source, Request request) {
        if (!request.selection().isEmpty()) {
            status.add(
                    Status.Row.REQUEST,
                    source,
                    request.selection().filtersText(),
                    new Request(request.selection(), request.rendered()).toString());
        }
    }

    private static void addHold(Status status, String filterSource, String slowSource, Hold hold) {
        if (!hold.selection().isEmpty()) {
            status.add(Status.Row.HOLD, filterSource, hold.selection().filtersText());
        }
        if (hold.slow() != null) {
            status.add(Status.Row.SLOW, slowSource, hold.slowText());
        }
    }

    private static String programSource(Request program) {
        Selection now = program.selection();
        Selection atStart = Request.fromEnvironment(new ArrayList<>()).selection();
        List<String> sources = new ArrayList<>();
        if (!now.filters().isEmpty()) {
            sources.add(source(Variable.FILTER, now.filtersText().equals(atStart.filtersText()), "Odbg.setFilter"));
        }
        if (now.infoMask() != 0) {
            sources.add(source(Variable.INFO, now.infoMask() == atStart.infoMask(), "Odbg.setInfoFlags"));
        }
        if (now.trace()) {
            sources.add(source(Variable.TRACE, true, "the environment"));
        }
        return String.join(" and ", sources);
    }

    private static String source(Variable variable, boolean unchanged, String otherwise) {
        Variable.Value value = variable.read();
        return unchanged && value != null ? value.source() : otherwise;
    }

    private static String describe(RunningRecording each, Optional<Recorder> recorder) {
        Recording recording = each.recording();
        Path file = recorder.filter(own -> each.own()).flatMap(Recorder::output).orElse(recording.getDestination());
        return (file != null ? "saved as " + file : recording.isToDisk() ? "on disk, with no file" : "in memory")
                + (recording.isToDisk() && recording.getMaxSize() > 0
                        ? ", at most " + (recording.getMaxSize() >> 20) + " MiB"
                        : "")
                + (!each.isLease()
                        ? ""
                        : ", until "
                                + recording
                                        .getStartTime()
                                        .plusMillis(each.leaseMillis())
                                        .truncatedTo(ChronoUnit.SECONDS));
    }
}
