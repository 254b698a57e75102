package dev.odbg.bridge;

import dev.odbg.events.settings.Variable;
import dev.odbg.startup.Startup;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** odbg's settings from a framework's configuration, which has weighed the environment against its own files. */
public final class FrameworkSettings {
    private static final Map<Variable, Variable.Value> TAKEN = new EnumMap<>(Variable.class);

    private FrameworkSettings() {}

    /** Asks for each setting by a name such as {@code odbg.max-size}. Null leaves it as it is, and a blank unsets it. */
    public static synchronized void read(Function<String, @Nullable String> configuration) {
        boolean changed = false;
        for (Variable variable : Variable.values()) {
            String name = "odbg." + variable.name().toLowerCase(Locale.ROOT).replace('_', '-');
            String text = configuration.apply(name);
            Variable.Value known = variable.read();
            if (text != null && !Variable.clean(text).equals(known == null ? "" : known.text())) {
                TAKEN.put(variable, new Variable.Value(name, text));
                changed = true;
            }
        }
        if (changed) {
            Startup.configure(Map.copyOf(TAKEN));
        }
    }
}
