package dev.odbg.statement;

import static java.util.Objects.requireNonNull;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Statement;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.message.StandardType;
import dev.odbg.policy.Ceiling;
import dev.odbg.policy.Gate;
import dev.odbg.policy.InfoKeys;
import dev.odbg.policy.Thresholds;
import dev.odbg.routing.Routing;
import dev.odbg.scope.OpenScope;
import java.lang.invoke.MutableCallSite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A record, because the JIT trusts a record's fields: in a static final field, the gate's site is a constant. */
public record Component(ComponentState state, MutableCallSite infoGate) implements DebugComponent {
    private static final Map<List<String>, Component> ALL = new ConcurrentHashMap<>();

    public static Component of(String name, String prefix) {
        List<String> key = List.of(name, prefix);
        Component component = ALL.get(key);
        if (component == null) {
            ComponentState state = new ComponentState(ComponentName.declare(name, prefix, ConsoleFormat.CLASSIC));
            // A program with nothing on must start quickly instead.
            if (!Thresholds.policy().possible().isEmpty()) {
                WarmUp.here(ConsoleFormat.CLASSIC);
            }
            ALL.putIfAbsent(key, new Component(state, state.site()));
            component = requireNonNull(ALL.get(key));
        }
        return component;
    }

    @Override
    public String name() {
        return state.name().name();
    }

    @Override
    public DebugChannel channel() {
        return state.channel(StandardType.DEFAULT.typeName());
    }

    @Override
    public DebugChannel channel(DebugType type) {
        return type == null ? channel() : state.channel(type.typeName());
    }

    @Override
    public DebugChannel channel(String type) {
        return type == null ? channel() : state.channel(type);
    }

    @Override
    public Statement info(int flags, int device) {
        return isInfoOn(flags) ? Off.unless(state.info(flags, device)) : Off.STATEMENT;
    }

    boolean isInfoOn(int flags) {
        long ceiling = Ceiling.info();
        if (ceiling == Ceiling.INFO_UNPREPARED) {
            OutOfLine.run(ComponentState::prepareInfo);
        }
        long keys = InfoKeys.of(flags);
        // No plain copy is read first: JDK 25 would then see the site as seldom reached, and not fold it.
        return (ceiling & keys) != 0 && (Gate.read(infoGate) & keys) != 0;
    }

    @Override
    public Statement dumpInfo(boolean toStdout, int flags, int device) {
        if (!toStdout) {
            return info(flags, device);
        }
        Source source = Source.of(state.name(), InfoMask.typeOf(flags), Form.info(flags, device));
        return Selected.of(source, Routing.toStdout(source));
    }

    @Override
    public Statement message() {
        return state.notices().get(Form.Kind.MESSAGE);
    }

    @Override
    public Statement warning() {
        return state.notices().get(Form.Kind.WARNING);
    }

    @Override
    public Statement failure() {
        return state.notices().get(Form.Kind.FAILURE);
    }

    @Override
    public Statement report() {
        return state.notices().get(Form.Kind.REPORT);
    }

    @Override
    public Statement fatal(int code) {
        try {
            return Selected.of(OpenScope.policy(), Source.of(state.name(), StandardType.ERROR, Form.fatal(code)));
        } catch (Throwable outOfStackOrHeap) {
            Fatal.halt();
            throw outOfStackOrHeap;
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
