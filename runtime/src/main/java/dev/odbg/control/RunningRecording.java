package dev.odbg.control;

import dev.odbg.events.control.Control;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.settings.Request;
import dev.odbg.recorder.Recorder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;

/** A recording with its settings at one moment, and what they ask of odbg. */
record RunningRecording(Recording recording, Map<String, String> settings, Request request, boolean own) {
    static RunningRecording read(Recording recording, Optional<Recorder> recorder, List<String> problems) {
        Map<String, String> settings = recording.getSettings();
        boolean own = recorder.isPresent() && recorder.get().owns(recording);
        // odbg's own recording repeats the program's request, which counts anyway and may be newer.
        Request request = own ? Request.NOTHING : RecordingSettings.read(settings, problems);
        return new RunningRecording(recording, settings, request, own);
    }

    static List<Recording> in(FlightRecorder jfr) {
        // The temporary recording behind a dump is listed as null.
        return jfr.getRecordings().stream()
                .filter(recording -> recording != null && recording.getState() == RecordingState.RUNNING)
                .toList();
    }

    /** Returns how long a recording of the odbg command lasts, or {@link Filter#NONE} for any other. */
    int leaseMillis() {
        return Filter.parseLevel(settings.getOrDefault(Control.EXPIRES, ""));
    }

    boolean isLease() {
        return leaseMillis() != Filter.NONE;
    }

    /**
     * A question from the odbg command switches nothing on, nor does what would write to a paused recording. The first
     * recording has no start time while JFR is still enabling its events, and would drop a message.
     */
    boolean takesMessages(boolean paused) {
        return recording.getStartTime() != null
                && !settings.containsKey(Control.REPORT)
                && !(paused && (own || isLease()));
    }

    boolean wantsMessages() {
        return own || !request.wanted().isEmpty();
    }
}
