package dev.odbg.routing;

import dev.odbg.destination.CaptureDestination;
import dev.odbg.destination.ConsoleDestination;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.Destination;
import dev.odbg.destination.Source;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Form;
import dev.odbg.events.settings.Rate;
import dev.odbg.hold.HoldDestination;
import dev.odbg.hold.Release;
import dev.odbg.policy.OpenCapture;
import dev.odbg.policy.Policy;
import dev.odbg.rate.RateLimit;
import dev.odbg.rate.Skipped;
import org.jspecify.annotations.Nullable;

/** Works out where the messages of a source go under a policy. Recordings and stderr each decide for themselves. */
public final class Routing {
    public static final Destination NOWHERE = AllOf.NONE;

    private Routing() {}

    public static Route of(Policy policy, Source source) {
        Form.Kind kind = source.form().kind();
        Selection.Shown byProgram = source.shownBy(policy.program().selection());
        // One recording's removal must not take a logger's errors from the others.
        Selection.Shown inJfr = source.form().isFromLogger() && byProgram != null
                ? byProgram
                : source.shownBy(policy.requested().selection());
        boolean prints = source.component().format() != ConsoleFormat.NONE && (policy.stderr() || kind.isNotice());
        Outputs outputs = new Outputs(source, inJfr, prints ? byProgram : null);
        Destination written = AllOf.of(outputs.jfr(policy), outputs.console());
        Destination captured = captures(policy, source);
        Destination all = AllOf.of(written, captured, held(policy, source, outputs));
        if (kind.isError() && written != NOWHERE && (policy.holds() || policy.isRecording())) {
            all = Release.before(all, source);
        }
        Rate rate = policy.program().rate();
        if (rate == null || written == NOWHERE || kind == Form.Kind.FATAL || kind == Form.Kind.CALL) {
            return new Route(all, null, NOWHERE);
        }
        // An error that was held would release nothing, and vanish without a count.
        Destination heldInstead = kind.isError() ? null : held(policy, source, new Outputs(source, null, null));
        Outputs notes = new Outputs(
                        source,
                        heldInstead == null ? inJfr : null,
                        heldInstead == null || source.heldBy(policy.program().hold()) == null ? outputs.onStderr : null)
                .notes();
        boolean skips = notes.inJfr != null || notes.onStderr != null;
        return new Route(
                all,
                new RateLimit(source, rate, skips ? new Skipped.Outlets(notes.jfr(policy), notes.console()) : null),
                AllOf.of(captured, heldInstead));
    }

    /** Returns the way to stdout alone, whatever the policy. */
    public static Route toStdout(Source source) {
        return new Route(new ConsoleDestination(source, source.prefix(false), 1, true), null, NOWHERE);
    }

    /** Returns what holds the messages for those outputs that do not write them at once, or null. */
    private static @Nullable Destination held(Policy policy, Source source, Outputs written) {
        if (!policy.holds()) {
            return null;
        }
        boolean prints = policy.stderr() && source.component().format() != ConsoleFormat.NONE;
        Selection.Shown inJfr =
                written.inJfr == null ? source.heldBy(policy.requested().hold()) : null;
        Selection.Shown onStderr = prints && written.onStderr == null
                ? source.heldBy(policy.program().hold())
                : null;
        if (onStderr == null && (inJfr == null || !policy.isRecording())) {
            return null;
        }
        int realLevel = Math.max(inJfr == null ? 0 : inJfr.realLevel(), onStderr == null ? 0 : onStderr.realLevel());
        return new HoldDestination(source, realLevel, new Outputs(source, inJfr, onStderr));
    }

    private static Destination captures(Policy policy, Source source) {
        Destination all = NOWHERE;
        for (OpenCapture capture : policy.captures()) {
            Selection.Shown shown = source.shownBy(capture.selection()
                    .withInfoMask(policy.program().selection().infoMask()));
            if (shown != null) {
                all = AllOf.of(
                        all,
                        new CaptureDestination(source, source.prefix(shown.asDebug()), shown.realLevel(), capture));
            }
        }
        return all;
    }
}
