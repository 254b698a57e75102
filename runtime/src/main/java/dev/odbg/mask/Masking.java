package dev.odbg.mask;

import dev.odbg.console.Warnings;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.GatedText;
import dev.odbg.events.message.Template;
import dev.odbg.events.settings.Request;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Returns the parts of a message without their credentials, or as they are with {@code ODBG_REDACT=false}. */
@SuppressWarnings("ReferenceEquality")
public final class Masking {
    static final String MASK = "<redacted>";

    private static final String SEPARATOR = " = ";
    private static final String NEXT_PARAMETER = ", .";
    private static final boolean ON = isOn();

    private record KnownContext(Context given, Context masked) {}

    private record KnownScope(String given, String masked) {}

    /** The latest by thread id, since all the messages of a request have the same. */
    private static final @Nullable KnownContext[] CONTEXTS = new KnownContext[1024];

    private static final @Nullable KnownScope[] SCOPES = new KnownScope[CONTEXTS.length];

    private Masking() {}

    /** Whether a message surely needs no masking. Null stands for a number, or for no argument. */
    public static boolean isPlain(
            String template,
            int count,
            @Nullable String a,
            @Nullable String b,
            @Nullable String c,
            @Nullable String d) {
        if (!ON) {
            return true;
        }
        if (count == 0) {
            return Secrets.hasNone(template);
        }
        TemplateRisk risk = TemplateRisk.of(template);
        return !risk.needsWholeText && risk.allows(a) && risk.allows(b) && risk.allows(c) && risk.allows(d);
    }

    /** Whether a traced call's parameter or method with this name makes a credential of its value. */
    public static boolean namesASecret(String name) {
        return ON && SecretName.endingAt(name, name.length()) != null;
    }

    /** Whether a value of a traced call surely needs no masking, unless its name asks for it. */
    public static boolean isPlainValue(String value) {
        return !ON || (Secrets.hasNone(value) && !value.contains(NEXT_PARAMETER));
    }

    public static String text(String text) {
        BitSet found = ON ? Secrets.find(text, Secrets.NO_ARGUMENTS) : null;
        return found == null ? text : Pieces.replace(text, found);
    }

    public static Body body(Body body) {
        if (ON && body instanceof Content content) {
            return content.gates() == null ? content(content) : stream(content.message(), content.gates());
        }
        return ON && body instanceof ApiCall call ? call(call) : body;
    }

    public static @Nullable String scope(@Nullable String path) {
        if (path == null || !ON) {
            return path;
        }
        KnownScope known = SCOPES[place()];
        if (known == null || known.given() != path) {
            known = new KnownScope(path, text(path));
            SCOPES[place()] = known;
        }
        return known.masked();
    }

    public static Context context(Context context) {
        if (context == Context.NONE || !ON) {
            return context;
        }
        KnownContext known = CONTEXTS[place()];
        if (known == null || known.given() != context) {
            Map<String, String> mdc = pairs(context.mdc());
            Map<String, String> keyValues = pairs(context.keyValues());
            boolean same = mdc == context.mdc() && keyValues == context.keyValues();
            known = new KnownContext(context, same ? context : Context.of(mdc, keyValues));
            CONTEXTS[place()] = known;
        }
        return known.masked();
    }

    private static Content content(Content content) {
        List<String> arguments = new ArrayList<>(content.arguments());
        int count = arguments.size() - (content.thrown() ? 1 : 0);
        if (content.thrown()) {
            arguments.set(count, text(arguments.get(count)));
        }
        if (count == 0) {
            return new Content(text(content.message()), arguments, content.thrown(), null);
        }
        Template template = Template.of(content.message(), count);
        int used = template.used();
        String[] pieces = new String[2 * count + 1];
        for (int i = 0; i <= count; i++) {
            // An event also stores the arguments that have no place, so they are read as if they followed the text.
            pieces[2 * i] = (i <= used ? template.piece(i) : "") + (i >= used && i < count ? " " : "");
            if (i < count) {
                pieces[2 * i + 1] = arguments.get(i);
            }
        }
        if (!Pieces.mask(pieces)) {
            for (int i = 0; i < count; i++) {
                arguments.set(i, pieces[2 * i + 1]);
            }
            return new Content(content.message(), arguments, content.thrown(), null);
        }
        // A template with a credential in it is no constant, and nothing is gained by keeping it apart.
        BoundedText text = new BoundedText();
        for (int i = 0; i <= 2 * used; i++) {
            boolean spaced = i == 2 * used && used < count && pieces[i].endsWith(" ");
            text.add(spaced ? pieces[i].substring(0, pieces[i].length() - 1) : pieces[i]);
        }
        return new Content(text.toString(), arguments.subList(count, arguments.size()), content.thrown(), null);
    }

    private static Content stream(String asRecorded, GatedText gates) {
        GatedText masked = Pieces.mask(gates);
        for (int level : Pieces.levels(gates)) {
            if (gates.resolve(level).equals(asRecorded)) {
                return new Content(BoundedText.cut(masked.resolve(level)), List.of(), false, masked);
            }
        }
        return new Content(text(asRecorded), List.of(), false, masked);
    }

    /** The arguments read {@code .a = 1, .b = 2}, and a method such as {@code getPassword} names its result. */
    private static ApiCall call(ApiCall call) {
        String failure = call.failure();
        return new ApiCall(
                call.method(),
                arguments(call.arguments()),
                failure == null && call.method().startsWith("get")
                        ? after(call.method() + "=", call.result())
                        : text(call.result()),
                failure == null ? null : text(failure));
    }

    /** Most calls have nothing to hide, and then keep their text. */
    private static String arguments(String given) {
        StringBuilder masked = null;
        for (int start = 0, end; start < given.length(); start = end) {
            int next = given.indexOf(NEXT_PARAMETER, start + 1);
            end = next < 0 ? given.length() : next;
            int separator = given.indexOf(SEPARATOR, start);
            int from = separator < 0 || separator + SEPARATOR.length() > end ? start : separator + SEPARATOR.length();
            String value = given.substring(from, end);
            boolean plain = from > start && SecretName.endingAt(given, separator) == null && Secrets.hasNone(value);
            if (!plain && masked == null) {
                masked = new StringBuilder(given.substring(0, start));
            }
            if (masked != null) {
                masked.append(given, start, from).append(after(given.substring(start, from), value));
            }
        }
        return masked == null ? given : text(masked.toString());
    }

    /** Returns the same map if it has no credential. */
    private static Map<String, String> pairs(Map<String, String> pairs) {
        Map<String, String> masked = new LinkedHashMap<>();
        for (Map.Entry<String, String> pair : pairs.entrySet()) {
            masked.put(text(pair.getKey()), after(pair.getKey() + "=", pair.getValue()));
        }
        return masked.equals(pairs) ? pairs : masked;
    }

    private static String after(String name, String value) {
        String[] pieces = {name, value};
        Pieces.mask(pieces);
        return pieces[1];
    }

    @SuppressWarnings("deprecation")
    private static int place() {
        return (int) Thread.currentThread().getId() & (CONTEXTS.length - 1);
    }

    private static boolean isOn() {
        List<String> problems = new ArrayList<>();
        boolean on = Request.redacts(problems);
        Warnings.all(problems);
        return on;
    }
}
