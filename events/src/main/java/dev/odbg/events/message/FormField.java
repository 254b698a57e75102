package dev.odbg.events.message;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * An event's {@code form} field: all that printing a message needs besides its other fields. It is null for a plain
 * debug message, else {@code key} and {@code key=value} items with {@code ;} between them. A reader skips keys that it
 * does not know.
 *
 * @param form null if the event's type implies it
 * @param asDebug whether the filter in force gave an info or error line the debug prefix
 * @param prefix the debug prefix, if it is not the one that the chunk gives for the component
 * @param liveNanos the duration that a span printed live or had while it was held, or -1
 * @param held null unless the message was released from memory
 */
public record FormField(
        @Nullable Form form,
        boolean asDebug,
        @Nullable String prefix,
        boolean thrown,
        @Nullable GatedText gates,
        Context context,
        Spelling spelling,
        long liveNanos,
        @Nullable Held held) {
    public static final FormField PLAIN =
            new FormField(null, false, null, false, null, Context.NONE, Spelling.USUAL, -1, null);

    private static final String IF = "if";
    private static final String ONLY = "only";
    private static final String LOGGER = "logger";
    private static final String MDC = "mdc.";
    private static final String KEY_VALUE = "kv.";

    public static FormField of(@Nullable Form form, boolean asDebug, @Nullable String prefix) {
        return new FormField(form, asDebug, prefix, false, null, Context.NONE, Spelling.USUAL, -1, null);
    }

    public FormField with(Content content, Context itsContext, long spanNanos, @Nullable Held wasHeld) {
        return new FormField(
                form, asDebug, prefix, content.thrown(), content.gates(), itsContext, spelling, spanNanos, wasHeld);
    }

    public FormField spelled(Spelling itsSpelling) {
        return new FormField(form, asDebug, prefix, thrown, gates, context, itsSpelling, liveNanos, held);
    }

    public @Nullable String encode() {
        StringJoiner items = new StringJoiner(";");
        if (form != null) {
            items.add(form.kind().word());
            if (form.kind() == Form.Kind.INFO) {
                items.add("flags=" + InfoMask.format(form.flags())).add("device=" + form.number());
            } else if (form.kind() == Form.Kind.FATAL) {
                items.add("code=" + form.number());
            } else if (form.isFromLogger()) {
                items.add(LOGGER);
            }
        }
        if (asDebug) {
            items.add("selected");
        }
        if (prefix != null) {
            items.add("prefix=" + escape(prefix));
        }
        if (spelling.prefix() != null) {
            items.add("lead=" + escape(spelling.prefix()));
        }
        if (spelling.text() != null) {
            items.add("said=" + escape(spelling.text()));
        }
        if (thrown) {
            items.add("thrown");
        }
        if (liveNanos >= 0) {
            items.add("took=" + liveNanos);
        }
        if (held != null) {
            items.add("held=" + escape(held.encode()));
        }
        if (!context.isEmpty()) {
            items.add(context.items());
        }
        if (gates != null) {
            for (GatedText.Part part : gates.parts()) {
                items.add((part.only() ? ONLY : IF) + "=" + part.level() + ":" + escape(part.text()));
            }
        }
        return items.length() == 0 ? null : items.toString();
    }

    /** Reads the field, and throws {@link IllegalArgumentException} if a value in it is damaged. */
    public static FormField decode(@Nullable String field) {
        if (field == null) {
            return PLAIN;
        }
        Map<String, String> values = new LinkedHashMap<>();
        List<GatedText.Part> parts = new ArrayList<>();
        StringTokenizer items = new StringTokenizer(field, ";");
        while (items.hasMoreTokens()) {
            String[] item = items.nextToken().split("=", 2);
            String value = item.length == 2 ? unescape(item[1]) : "";
            if (item[0].equals(IF) || item[0].equals(ONLY)) {
                int colon = Math.max(0, value.indexOf(':'));
                int level = Integer.parseInt(value.substring(0, colon));
                parts.add(new GatedText.Part(item[0].equals(ONLY), level, value.substring(colon + 1)));
            } else {
                values.put(item[0], value);
            }
        }
        return new FormField(
                form(values),
                values.containsKey("selected"),
                values.get("prefix"),
                values.containsKey("thrown"),
                parts.isEmpty() ? null : new GatedText(parts),
                Context.of(under(MDC, values), under(KEY_VALUE, values)),
                new Spelling(values.get("lead"), values.get("said")),
                Long.parseLong(values.getOrDefault("took", "-1")),
                values.containsKey("held") ? Held.decode(values.get("held")) : null);
    }

    static String items(Map<String, String> mdc, Map<String, String> keyValues) {
        StringJoiner items = new StringJoiner(";");
        mdc.forEach((key, value) -> items.add(item(MDC, key, value)));
        keyValues.forEach((key, value) -> items.add(item(KEY_VALUE, key, value)));
        return items.toString();
    }

    private static String item(String kind, String key, String value) {
        return kind + escape(key).replace("=", "%3D") + "=" + escape(value);
    }

    private static @Nullable Form form(Map<String, String> values) {
        for (Form.Kind kind : Form.Kind.values()) {
            if (values.containsKey(kind.word())) {
                if (values.containsKey(LOGGER)) {
                    return Form.fromLogger(kind);
                }
                String number = values.getOrDefault("device", values.getOrDefault("code", "0"));
                return new Form(kind, InfoMask.parse(values.getOrDefault("flags", "0")), Integer.parseInt(number));
            }
        }
        return null;
    }

    private static Map<String, String> under(String prefix, Map<String, String> values) {
        Map<String, String> found = new LinkedHashMap<>();
        values.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                found.put(unescape(key.substring(prefix.length())), value);
            }
        });
        return found;
    }

    private static String escape(String text) {
        return text.replace("%", "%25").replace(";", "%3B");
    }

    private static String unescape(String text) {
        return text.replace("%3B", ";").replace("%3D", "=").replace("%25", "%");
    }
}
