package dev.odbg.tools.select;

import dev.odbg.events.message.Form;
import dev.odbg.events.message.LinePrefix;
import dev.odbg.tools.decode.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The prefixes of the classic lines of one chunk's messages. */
public final class Prefixes {
    private final UnaryOperator<String> declared;
    private final Map<String, LinePrefix> debugPrefixes = new HashMap<>();

    /** {@code declared} gives a component's debug prefix. */
    public Prefixes(UnaryOperator<String> declared) {
        this.declared = declared;
    }

    public LinePrefix of(Message message, boolean asDebug) {
        String component = message.component();
        String own = message.field().prefix();
        String spelled = message.field().spelling().prefix();
        if (spelled != null
                && (asDebug == message.field().asDebug() || message.form().kind() == Form.Kind.DEBUG)) {
            return new LinePrefix(spelled, true);
        }
        if (own == null && (asDebug || message.form().kind() == Form.Kind.DEBUG)) {
            LinePrefix known = debugPrefixes.get(component);
            return known != null
                    ? known
                    : debugPrefixes.computeIfAbsent(
                            component, name -> Form.DEBUG.prefix(name, declared.apply(name), true));
        }
        return message.form().prefix(component, own == null ? component : own, asDebug);
    }
}
