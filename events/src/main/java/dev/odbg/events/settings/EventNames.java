package dev.odbg.events.settings;

import dev.odbg.events.message.StandardType;
import java.util.List;

/** The names of odbg's events. This class loads without the {@code jdk.jfr} module. */
public final class EventNames {
    public static final String PREFIX = "odbg.";
    public static final String FILTER = "odbg.Filter";
    public static final String COMPONENT = "odbg.Component";
    public static final String THREAD_NAME = "odbg.ThreadName";
    public static final String STATEMENT = "odbg.Statement";
    public static final String SCOPE = "odbg.Scope";
    public static final String OTHER_TYPE = "odbg.OtherType";
    public static final String SPAN = "odbg.Span";
    public static final String API_CALL = "odbg.ApiCall";
    public static final String KERNEL_LAUNCH = "odbg.KernelLaunch";
    public static final String DATA_COPY = "odbg.DataCopy";
    public static final String MAP_ENTRY_CREATED = "odbg.MapEntryCreated";
    public static final String MAP_ENTRY_REMOVED = "odbg.MapEntryRemoved";
    public static final String DATA_LOSS = "jdk.DataLoss";

    /** The events that are not named after a debug type. */
    public static final List<String> RESERVED = List.of(
            FILTER,
            COMPONENT,
            THREAD_NAME,
            STATEMENT,
            SCOPE,
            OTHER_TYPE,
            SPAN,
            API_CALL,
            KERNEL_LAUNCH,
            DATA_COPY,
            MAP_ENTRY_CREATED,
            MAP_ENTRY_REMOVED);

    private static final String DEFAULT = "odbg.Default";
    private static final int LONGEST_TYPE = 200;

    /** JDK 25 refuses an event name with one of these in it. */
    private static final String KEYWORDS = " _ abstract assert boolean break byte case catch char class const continue"
            + " default do double else enum extends false final finally float for goto if implements import"
            + " instanceof int interface long native new null package private protected public return short static"
            + " strictfp super switch synchronized this throw throws transient true try void volatile while ";

    private EventNames() {}

    public static String of(String type) {
        return type.equals(StandardType.DEFAULT.typeName()) ? DEFAULT : PREFIX + type;
    }

    public static String typeOf(String event) {
        return event.equals(DEFAULT) ? StandardType.DEFAULT.typeName() : event.substring(PREFIX.length());
    }

    /** Whether a type can have an event of its own: the name is free, and every JDK takes it. */
    public static boolean canName(String type) {
        String event = of(type);
        if (type.length() > LONGEST_TYPE || RESERVED.contains(event)) {
            return false;
        }
        for (String part : event.split("\\.", -1)) {
            if (!isIdentifier(part)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isIdentifier(String part) {
        for (int i = 0; i < part.length(); i++) {
            char c = part.charAt(i);
            if (!Character.isLetter(c) && c != '_' && c != '$' && (i == 0 || !Character.isDigit(c))) {
                return false;
            }
        }
        return !part.isEmpty() && !KEYWORDS.contains(" " + part + " ");
    }
}
