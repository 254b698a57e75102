package dev.odbg.statement;

import static java.util.Objects.requireNonNull;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Statement;
import dev.odbg.console.Warnings;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.policy.Ceiling;
import dev.odbg.policy.Gate;
import dev.odbg.policy.InfoKeys;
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
        return isInfoOn(flags) ? state.info(flags, device).orOff() : Off.STATEMENT;
    }

    boolean isInfoOn(int flags) {
        long ceiling = Ceiling.info();
        if (ceiling == Ceiling.INFO_UNPREPARED) {
            OutOfLine.run(ComponentState::prepareInfo);
        }
        long keys = InfoKeys.of(flags);
        return (ceiling & keys) != 0 && (state.plain() & keys) != 0 && (Gate.read(infoGate) & keys) != 0;
    }

    @Override
    public Statement dumpInfo(boolean toStdout, int flags, int device) {
        return toStdout
                ? new Selected(Route.toStream(state.name(), Form.info(flags, device), true), null)
                : info(flags, device);
    }

    @Override
    public Statement message() {
        return notice(Form.Kind.MESSAGE, StandardType.DEFAULT);
    }

    @Override
    public Statement warning() {
        return notice(Form.Kind.WARNING, StandardType.WARNING);
    }

    @Override
    public Statement failure() {
        return notice(Form.Kind.FAILURE, StandardType.ERROR);
    }

    @Override
    public Statement report() {
        return notice(Form.Kind.REPORT, StandardType.ERROR);
    }

    @Override
    public Statement fatal(int code) {
        try {
            return state.notice(Form.fatal(code), StandardType.ERROR);
        } catch (Throwable outOfStackOrHeap) {
            Fatal.halt();
            throw outOfStackOrHeap;
        }
    }

    private Statement notice(Form.Kind kind, StandardType type) {
        try {
            return state.notice(Form.of(kind), type);
        } catch (Throwable e) {
            Warnings.swallowed(e);
            return Off.STATEMENT;
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
