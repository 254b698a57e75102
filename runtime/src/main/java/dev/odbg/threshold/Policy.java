package dev.odbg.threshold;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Request;
import org.jspecify.annotations.Nullable;

/** Who asks for what, at one moment. */
public final class Policy {
    static final Policy INITIAL = new Policy(Request.NOTHING, null, true);

    private final Request program;
    private final @Nullable Request recordings;
    private final boolean stderr;
    private final Request requested;

    /** {@code recordings} is the union of the running recordings' requests, or null if none runs. */
    Policy(Request program, @Nullable Request recordings, boolean stderr) {
        this.program = program;
        this.recordings = recordings;
        this.stderr = stderr;
        this.requested = recordings == null ? program : program.union(recordings);
    }

    /** Returns the environment's request, as the program has changed it since. */
    public Request program() {
        return program;
    }

    /** Returns all that anyone asks for, which is what JFR gets. */
    public Request requested() {
        return requested;
    }

    public boolean isRecording() {
        return recordings != null;
    }

    /** Whether what the program selects goes to stderr. */
    public boolean stderr() {
        return stderr;
    }

    /** Returns what reaches some destination. */
    public Selection delivered() {
        return stderr || isRecording() ? requested.selection() : Selection.NOTHING;
    }

    Policy withProgram(Request request) {
        return new Policy(request, recordings, stderr);
    }

    Policy withRecordings(@Nullable Request request) {
        return new Policy(program, request, stderr);
    }

    Policy withStderr(boolean toStderr) {
        return new Policy(program, recordings, toStderr);
    }

    /** Policies with the same text decide every message alike. */
    @Override
    public String toString() {
        return program + (stderr ? " to stderr" : "") + (isRecording() ? "; recording " + requested : "");
    }
}
