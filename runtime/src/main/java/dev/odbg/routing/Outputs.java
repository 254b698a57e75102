package dev.odbg.routing;

import dev.odbg.destination.ComponentName;
import dev.odbg.destination.ConsoleDestination;
import dev.odbg.destination.Destination;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.Source;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.OwnMessages;
import dev.odbg.events.message.StandardType;
import dev.odbg.hold.HoldDestination;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.TypeSlot;
import org.jspecify.annotations.Nullable;

/**
 * How the recordings and stderr each show a source's messages. Either is null if it does not.
 *
 * <p>Held messages are released under the policy of that later time, so a recording that has started since gets them.
 */
final class Outputs implements HoldDestination.Outlet {
    private record Made(Policy policy, Destination destination) {}

    final Selection.@Nullable Shown inJfr;
    final Selection.@Nullable Shown onStderr;

    private final Source source;
    private @Nullable Made made;

    Outputs(Source source, Selection.@Nullable Shown inJfr, Selection.@Nullable Shown onStderr) {
        this.source = source;
        this.inJfr = inJfr;
        this.onStderr = onStderr;
    }

    @Nullable
    Destination jfr(Policy policy) {
        return inJfr == null || !policy.isRecording()
                ? null
                : JfrWriter.of(source, inJfr, policy.requested().rendered());
    }

    @Nullable
    Destination console() {
        return onStderr == null
                ? null
                : new ConsoleDestination(source, source.prefix(onStderr.asDebug()), onStderr.realLevel(), false);
    }

    /** Returns the same outputs for a message of odbg's own. */
    Outputs notes() {
        Selection.Shown shown = new Selection.Shown(1, false);
        ComponentName odbg = new ComponentName(
                OwnMessages.COMPONENT,
                OwnMessages.COMPONENT,
                null,
                source.component().format());
        return new Outputs(
                new Source(odbg, TypeSlot.ofNotice(StandardType.DEFAULT), 1, Form.of(Form.Kind.MESSAGE), false),
                inJfr == null ? null : shown,
                onStderr == null ? null : shown);
    }

    @Override
    public Destination forMessages() {
        Policy policy = Thresholds.policy();
        Made known = made;
        if (known == null || known.policy() != policy) {
            known = new Made(policy, AllOf.of(jfr(policy), console()));
            made = known;
        }
        return known.destination();
    }

    @Override
    public Destination forNotes() {
        return notes().forMessages();
    }
}
