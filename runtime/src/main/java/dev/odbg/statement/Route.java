package dev.odbg.statement;

import dev.odbg.console.Console;
import dev.odbg.console.Warnings;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.InfoMask;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.jfr.MessageWriter;
import dev.odbg.events.text.Content;
import dev.odbg.events.text.Form;
import dev.odbg.events.text.FormField;
import dev.odbg.events.text.LinePrefix;
import dev.odbg.recording.TypeSlot;
import dev.odbg.recording.Volume;
import dev.odbg.threshold.Policy;
import org.jspecify.annotations.Nullable;

/**
 * Where the messages of one component, type, level and form go under one policy, worked out once.
 *
 * @param live null if they print nowhere
 * @param recorded null if no recording gets them
 * @param realLevel the highest real level of any destination
 */
record Route(
        String component,
        String type,
        int level,
        Form form,
        @Nullable Live live,
        @Nullable Recorded recorded,
        int realLevel) {
    static final Route NOWHERE = new Route("", "", 0, Form.DEBUG, null, null, Filter.NONE);

    /** The way to a standard stream. */
    record Live(LinePrefix prefix, int realLevel, boolean stdout) {
        void write(String text, @Nullable Appendable target) {
            if (!prefix.prints(text)) {
                return;
            }
            String lines = prefix.lines(text);
            String failure = target == null ? null : Guarded.run("append", () -> target.append(lines));
            if (failure != null) {
                Warnings.once("a statement's Appendable failed, so its text goes to stderr: " + failure);
            }
            if (target == null || failure != null) {
                Console.write(stdout ? System.out : System.err, lines);
            }
        }
    }

    /**
     * The way into JFR.
     *
     * @param plainForm the {@code form} field of a message that adds nothing to it
     * @param typedForm that of a typed event, whose class implies the rest
     */
    record Recorded(
            MessageWriter writer,
            int realLevel,
            boolean rendered,
            FormField field,
            @Nullable String plainForm,
            @Nullable String typedForm) {
        void write(Route route, Content content) {
            Content stored = content.stored(realLevel, rendered);
            String form = formOf(stored, -1);
            Volume.add(stored.length() + (form == null ? 0 : form.length()));
            writer.write(
                    route.level(),
                    route.component(),
                    stored.message(),
                    stored.argument(0),
                    stored.argument(1),
                    stored.argument(2),
                    stored.argument(3),
                    form,
                    null);
        }

        @Nullable
        String formOf(Content stored, long liveNanos) {
            boolean plain = !stored.thrown() && stored.gates() == null && liveNanos < 0;
            return plain ? plainForm : field.with(stored, liveNanos).encode();
        }
    }

    static Route of(Policy policy, Speaker speaker, TypeSlot type, int level, Form form) {
        Selection.Shown onStderr = policy.stderr() || form.kind().isNotice()
                ? policy.program().selection().show(speaker.name(), type.name(), level, form)
                : null;
        Selection.Shown inJfr = policy.isRecording()
                ? policy.requested().selection().show(speaker.name(), type.name(), level, form)
                : null;
        Live live = onStderr == null
                ? null
                : new Live(
                        form.prefix(speaker.name(), speaker.prefix(), onStderr.asDebug()), onStderr.realLevel(), false);
        Recorded recorded = inJfr == null ? null : recorded(inJfr, policy, speaker, type, form);
        int realLevel = Math.max(
                live == null ? Filter.NONE : live.realLevel(), recorded == null ? Filter.NONE : recorded.realLevel());
        return new Route(speaker.name(), type.name(), level, form, live, recorded, realLevel);
    }

    static Route toStdout(Speaker speaker, Form form) {
        Live live = new Live(form.prefix(speaker.name(), speaker.prefix(), false), 1, true);
        return new Route(speaker.name(), InfoMask.typeOf(form.flags()).typeName(), 1, form, live, null, 1);
    }

    private static Recorded recorded(Selection.Shown shown, Policy policy, Speaker speaker, TypeSlot type, Form form) {
        boolean debug = form.kind() == Form.Kind.DEBUG;
        String prefix = form.kind().followsFilter() ? speaker.prefixInEvents() : null;
        FormField field = FormField.of(debug ? null : form, shown.asDebug() && !debug, prefix);
        String typedForm = FormField.of(null, field.asDebug(), prefix).encode();
        return new Recorded(
                type.writer(), shown.realLevel(), policy.requested().rendered(), field, field.encode(), typedForm);
    }
}
