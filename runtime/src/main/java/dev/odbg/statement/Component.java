package dev.odbg.statement;

import static java.util.Objects.requireNonNull;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Statement;
import dev.odbg.events.filter.StandardType;
import dev.odbg.events.text.Form;
import dev.odbg.recording.Prefixes;
import dev.odbg.threshold.Ceiling;
import dev.odbg.threshold.Gate;
import dev.odbg.threshold.InfoKeys;
import dev.odbg.threshold.Thresholds;
import java.lang.invoke.MutableCallSite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A record, because the JIT trusts a record's fields: in a static final field, the gate's site is a constant. */
public record Component(ComponentState state, MutableCallSite infoGate) implements DebugComponent {
    private static final Map<List<String>, Component> ALL = new ConcurrentHashMap<>();

    public static Component of(String name, String prefix, Voice voice) {
        List<String> key = List.of(name, prefix, voice.name());
        Component component = ALL.get(key);
        if (component == null) {
            ComponentState state = new ComponentState(new Speaker(name, prefix, Prefixes.declare(name, prefix), voice));
            Thresholds.add(state);
            ALL.putIfAbsent(key, new Component(state, state.site()));
            component = requireNonNull(ALL.get(key));
        }
        return component;
    }

    @Override
    public String name() {
        return state.speaker().name();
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
                ? new Selected(Route.toStdout(state.speaker(), Form.info(flags, device)), null)
                : info(flags, device);
    }

    @Override
    public Statement message() {
        return state.notice(Form.of(Form.Kind.MESSAGE), StandardType.DEFAULT);
    }

    @Override
    public Statement warning() {
        return state.notice(Form.of(Form.Kind.WARNING), StandardType.WARNING);
    }

    @Override
    public Statement failure() {
        return state.notice(Form.of(Form.Kind.FAILURE), StandardType.ERROR);
    }

    @Override
    public Statement report() {
        return state.notice(Form.of(Form.Kind.REPORT), StandardType.ERROR);
    }

    @Override
    public Statement fatal(int code) {
        return state.notice(Form.fatal(code), StandardType.ERROR);
    }

    @Override
    public String toString() {
        return name();
    }
}
