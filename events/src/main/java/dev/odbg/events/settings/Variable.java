package dev.odbg.events.settings;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The environment variables, each with the system property that wins over it. */
public enum Variable {
    FILTER("odbg.filter", "ODBG_FILTER", "LIBOMPTARGET_DEBUG", "LIBOFFLOAD_DEBUG"),
    INFO("odbg.info", "LIBOMPTARGET_INFO"),
    TRACE("odbg.trace", "OFFLOAD_TRACE"),
    HOLD("odbg.hold", "ODBG_HOLD"),
    SLOW("odbg.slow", "ODBG_SLOW"),
    RATE("odbg.rate", "ODBG_RATE"),
    OUTPUT("odbg.output", "ODBG_OUTPUT"),
    MAX_SIZE("odbg.maxsize", "ODBG_MAX_SIZE"),
    MAX_AGE("odbg.maxage", "ODBG_MAX_AGE"),
    RENDERED("odbg.rendered", "ODBG_RENDERED"),
    REDACT("odbg.redact", "ODBG_REDACT");

    /** A value, and the name of the variable or property that had it. */
    public record Value(String source, String text) {}

    private static final String PROPERTY_PREFIX = "odbg.";

    private static volatile Map<Variable, Value> overrides = Map.of();

    private final String property;
    private final String names;

    Variable(String property, String... names) {
        this.property = property;
        this.names = String.join(" ", names);
    }

    /** Sets the values that a framework's configuration has, which win over properties and variables. */
    public static void override(Map<Variable, Value> values) {
        overrides = values;
    }

    /** Returns the first value that is set and not blank, or null. */
    public @Nullable Value read() {
        Value override = overrides.get(this);
        if (override != null) {
            return value(override.source(), override.text());
        }
        for (Object each : System.getProperties().keySet()) {
            Value value = each instanceof String key && isSpelling(key) ? value(key, System.getProperty(key)) : null;
            if (value != null) {
                return value;
            }
        }
        for (String name : names.split(" ", -1)) {
            Value value = value(name, System.getenv(name));
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** Trims a value, and drops one pair of quotes around it. */
    public static String clean(String text) {
        String value = text.strip();
        int last = value.length() - 1;
        boolean quoted = last > 0
                && value.charAt(0) == value.charAt(last)
                && (value.charAt(0) == '"' || value.charAt(0) == '\'');
        return quoted ? value.substring(1, last).strip() : value;
    }

    /** {@code odbg.maxSize}, {@code odbg.max.size} and {@code odbg.max_size} are all fair guesses. */
    private boolean isSpelling(String key) {
        if (!key.startsWith(PROPERTY_PREFIX)) {
            return false;
        }
        String rest = key.substring(PROPERTY_PREFIX.length());
        return property.equalsIgnoreCase(
                PROPERTY_PREFIX + rest.replace(".", "").replace("_", "").replace("-", ""));
    }

    private static @Nullable Value value(String source, @Nullable String raw) {
        String text = raw == null ? "" : clean(raw);
        return text.isEmpty() ? null : new Value(source, text);
    }
}
