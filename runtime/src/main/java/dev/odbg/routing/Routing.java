package dev.odbg.routing;

import dev.odbg.destination.CaptureDestination;
import dev.odbg.destination.ConsoleDestination;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.Destination;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.Message;
import dev.odbg.destination.Source;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.policy.OpenCapture;
import dev.odbg.policy.Policy;
import java.util.ArrayList;
import java.util.List;

/** Works out where the messages of a source go under a policy. */
public final class Routing {
    public static final Destination NOWHERE = new AllOf(List.of(), Filter.NONE);

    private Routing() {}

    public static Destination of(Policy policy, Source source) {
        List<Destination> all = new ArrayList<>();
        Selection program = policy.program().selection();
        Selection.Shown onStderr = source.shownBy(program);
        // One recording's removal must not take a logger's errors from the others.
        Selection.Shown inJfr = source.form().isFromLogger() && onStderr != null
                ? onStderr
                : source.shownBy(policy.requested().selection());
        if (inJfr != null && policy.isRecording()) {
            all.add(JfrWriter.of(source, inJfr, policy.requested().rendered()));
        }
        if (onStderr != null
                && source.component().format() != ConsoleFormat.NONE
                && (policy.stderr() || source.form().kind().isNotice())) {
            all.add(new ConsoleDestination(source, source.prefix(onStderr.asDebug()), onStderr.realLevel(), false));
        }
        for (OpenCapture capture : policy.captures()) {
            Selection.Shown shown = source.shownBy(capture.selection().withInfoMask(program.infoMask()));
            if (shown != null) {
                all.add(new CaptureDestination(source, source.prefix(shown.asDebug()), shown.realLevel(), capture));
            }
        }
        int realLevel = Filter.NONE;
        for (Destination each : all) {
            realLevel = Math.max(realLevel, each.realLevel());
        }
        return all.size() == 1 ? all.get(0) : all.isEmpty() ? NOWHERE : new AllOf(all, realLevel);
    }

    /** Returns the way to stdout alone, whatever the policy. */
    public static Destination toStdout(Source source) {
        return new ConsoleDestination(source, source.prefix(false), 1, true);
    }

    private record AllOf(List<Destination> all, int realLevel) implements Destination {
        @Override
        public void write(Message message) {
            for (Destination each : all) {
                each.write(message);
            }
        }

        @Override
        public Destination startClock() {
            return new AllOf(all.stream().map(Destination::startClock).toList(), realLevel);
        }

        @Override
        public void stopClock() {
            all.forEach(Destination::stopClock);
        }
    }
}
