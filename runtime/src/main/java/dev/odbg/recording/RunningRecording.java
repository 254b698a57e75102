package dev.odbg.recording;

import dev.odbg.events.settings.Control;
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

    /** A question from the odbg command switches nothing on, nor does odbg's own recording while it is paused. */
    boolean takesMessages() {
        return !settings.containsKey(Control.REPORT)
                && !(OwnRecording.is(recording)
                        && OwnRecording.get().orElseThrow().isPaused());
    }

    boolean wantsMessages() {
        return OwnRecording.is(recording) || !request.selection().isEmpty();
    }
}
