package dev.odbg.policy;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Request;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The filters in force and their destinations. Replaced whole on each change. */
public final class Policy {
    static final Policy INITIAL = new Policy(Request.NOTHING, null, true, List.of(), Selection.NOTHING);

    private final Request program;
    private final @Nullable Request recordings;
    private final boolean stderr;
    private final List<OpenCapture> captures;
    private final Selection inScopes;
    private final Request requested;
    private final Selection possible;
    private final boolean holds;

    /**
     * @param recordings the union of the running recordings' requests, or null if none runs
     * @param inScopes at least what any scope has ever asked for
     */
    private Policy(
            Request program,
            @Nullable Request recordings,
            boolean stderr,
            List<OpenCapture> captures,
            Selection inScopes) {
        this.program = program;
        this.recordings = recordings;
        this.stderr = stderr;
        this.captures = captures;
        this.inScopes = inScopes;
        this.requested = recordings == null ? program : program.union(recordings);
        Selection all = stderr || recordings != null ? requested.wanted().union(inScopes) : Selection.NOTHING;
        for (OpenCapture capture : captures) {
            all = all.union(capture.selection().withInfoMask(program.selection().infoMask()));
        }
        this.possible = all;
        this.holds = !requested.hold().selection().isEmpty();
    }

    /** Returns the environment's request, as the program has changed it since. */
    public Request program() {
        return program;
    }

    /** Returns all that the program and the recordings ask for, which is what JFR gets. */
    public Request requested() {
        return requested;
    }

    public boolean isRecording() {
        return recordings != null;
    }

    /** Whether anything is to be held. */
    public boolean holds() {
        return holds;
    }

    /** Whether what the program selects goes to stderr. */
    public boolean stderr() {
        return stderr;
    }

    public List<OpenCapture> captures() {
        return captures;
    }

    /** Returns what may reach some destination from some thread. */
    public Selection possible() {
        return possible;
    }

    public Selection inScopes() {
        return inScopes;
    }

    /** Returns the policy inside a scope that raises levels. */
    public Policy raisedBy(Selection scope) {
        return withProgram(program.union(new Request(scope, false)));
    }

    Policy withProgram(Request request) {
        return new Policy(request, recordings, stderr, captures, inScopes);
    }

    Policy withRecordings(@Nullable Request request) {
        return new Policy(program, request, stderr, captures, inScopes);
    }

    Policy withStderr(boolean toStderr) {
        return new Policy(program, recordings, toStderr, captures, inScopes);
    }

    Policy withCaptures(List<OpenCapture> open) {
        return new Policy(program, recordings, stderr, List.copyOf(open), inScopes);
    }

    Policy withScopes(Selection everAsked) {
        return new Policy(program, recordings, stderr, captures, everAsked);
    }

    boolean decidesLike(Policy other) {
        return stderr == other.stderr
                && isRecording() == other.isRecording()
                && captures.equals(other.captures)
                && inScopes.filters().equals(other.inScopes.filters())
                && program.toString().equals(other.program.toString())
                && requested.toString().equals(other.requested.toString());
    }
}
