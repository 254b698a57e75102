package dev.odbg.recording;

import dev.odbg.events.control.Control;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.settings.Request;
import java.util.List;
import java.util.Map;
import jdk.jfr.Recording;

/** A recording with its settings at one moment, and what they ask of odbg. */
record RunningRecording(Recording recording, Map<String, String> settings, Request request) {
    static RunningRecording read(Recording recording, List<String> problems) {
        Map<String, String> settings = recording.getSettings();
        // odbg's own recording repeats the program's request, which counts anyway and may be newer.
        Request request = OwnRecording.is(recording) ? Request.NOTHING : RecordingSettings.read(settings, problems);
        return new RunningRecording(recording, settings, request);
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
    boolean takesMessages() {
        return recording.getStartTime() != null
                && !settings.containsKey(Control.REPORT)
                && !((isLease() || OwnRecording.is(recording))
                        && OwnRecording.get().filter(OwnRecording::isPaused).isPresent());
    }

    boolean wantsMessages() {
        return OwnRecording.is(recording) || !request.selection().isEmpty();
    }
}
