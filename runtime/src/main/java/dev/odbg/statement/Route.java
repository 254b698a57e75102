package dev.odbg.statement;

import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.WriteMeter;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.schema.MessageWriter;
import dev.odbg.policy.OpenCapture;
import dev.odbg.policy.Policy;
import dev.odbg.registry.TypeSlot;
import dev.odbg.scope.OpenScope;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where the messages of one component, type, level and form go under one policy, worked out once.
 *
 * @param live the destinations that take text, or null if there are none
 * @param recorded null if no recording gets them
 * @param realLevel the highest real level of any destination
 */
record Route(
        String component,
        String type,
        int level,
        Form form,
        @Nullable List<TextWay> live,
        @Nullable Recorded recorded,
        int realLevel) {
    static final Route NOWHERE = new Route("", "", 0, Form.DEBUG, null, null, Filter.NONE);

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
        void write(Route route, Content content, Context context) {
            Content stored = content.stored(realLevel, rendered);
            String form = formOf(stored, context, -1);
            WriteMeter.add(stored.length() + (form == null ? 0 : form.length()));
            writer.write(
                    route.level(),
                    route.component(),
                    stored.message(),
                    stored.argument(0),
                    stored.argument(1),
                    stored.argument(2),
                    stored.argument(3),
                    form,
                    OpenScope.currentPath());
        }

        @Nullable
        String formOf(Content stored, Context context, long liveNanos) {
            boolean plain = !stored.thrown() && stored.gates() == null && liveNanos < 0;
            if (plain && context.isEmpty()) {
                return plainForm;
            }
            // The same string each time, which JFR finds in its pool without hashing it again.
            return plain && plainForm == null
                    ? context.items()
                    : field.with(stored, context, liveNanos).encode();
        }
    }

    static Route of(Policy policy, ComponentName component, TypeSlot type, int level, Form form) {
        String name = component.name();
        Selection program = policy.program().selection();
        List<TextWay> live = new ArrayList<>();
        Selection.Shown onStderr = program.show(name, type.name(), level, form);
        if (onStderr != null
                && component.format() != ConsoleFormat.NONE
                && (policy.stderr() || form.kind().isNotice())) {
            live.add(new TextWay.ToStream(
                    form.prefix(name, component.prefix(), onStderr.asDebug()),
                    onStderr.realLevel(),
                    component.format(),
                    false));
        }
        for (OpenCapture capture : policy.captures()) {
            Selection.Shown captured =
                    capture.selection().withInfoMask(program.infoMask()).show(name, type.name(), level, form);
            if (captured != null) {
                live.add(new TextWay.ToCapture(
                        form.prefix(name, component.prefix(), captured.asDebug()), captured.realLevel(), capture));
            }
        }
        // One recording's removal must not take a logger's errors from the others.
        Selection.Shown inJfr = form.isFromLogger() && onStderr != null
                ? onStderr
                : policy.requested().selection().show(name, type.name(), level, form);
        Recorded recorded =
                inJfr == null || !policy.isRecording() ? null : recorded(inJfr, policy, component, type, form);
        int realLevel = recorded == null ? Filter.NONE : recorded.realLevel();
        for (TextWay way : live) {
            realLevel = Math.max(realLevel, way.realLevel());
        }
        return new Route(
                name, type.name(), level, form, live.isEmpty() ? null : List.copyOf(live), recorded, realLevel);
    }

    /** Returns the way to a standard stream alone, whatever the policy. */
    static Route toStream(ComponentName component, Form form, boolean stdout) {
        TextWay way = new TextWay.ToStream(
                form.prefix(component.name(), component.prefix(), false), 1, component.format(), stdout);
        return new Route(component.name(), InfoMask.typeOf(form.flags()).typeName(), 1, form, List.of(way), null, 1);
    }

    /** Gives each destination that takes text the text for its real level. */
    void writeLive(IntFunction<String> text, Context context, @Nullable Appendable target) {
        if (live != null) {
            for (TextWay way : live) {
                way.write(this, text.apply(way.realLevel()), context, target);
            }
        }
    }

    private static Recorded recorded(
            Selection.Shown shown, Policy policy, ComponentName component, TypeSlot type, Form form) {
        boolean debug = form.kind() == Form.Kind.DEBUG;
        String prefix = form.kind().followsFilter() ? component.prefixInEvents() : null;
        FormField field = FormField.of(debug ? null : form, shown.asDebug() && !debug, prefix);
        String typedForm = FormField.of(null, field.asDebug(), prefix).encode();
        return new Recorded(
                type.writer(), shown.realLevel(), policy.requested().rendered(), field, field.encode(), typedForm);
    }
}
