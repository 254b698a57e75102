package dev.odbg.tools.sieve;

import dev.odbg.events.chunk.Metadata;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.StandardType;
import dev.odbg.events.settings.EventNames;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where one type of message has its fields. An index is -1 if it lacks the field. */
final class Shape {
    static final int START_TIME = 0;
    static final int DURATION = 1;

    private static final String STRING = "java.lang.String";

    /** A boolean is one byte of 0 or 1, and so reads as a number. */
    private static final Set<String> NUMBERS = Set.of("long", "int", "short", "char", "boolean");

    private static final Set<String> TEXTS =
            Set.of("component", "message", "arg1", "arg2", "arg3", "arg4", "form", "scope");

    final boolean[] isText;
    final boolean isSpan;
    final boolean isError;
    final int component;
    final int message;
    final int[] arguments = new int[Content.STORED_ARGUMENTS];
    final int form;
    final int scope;

    private Shape(String event, List<String> names, List<String> storage) {
        isText = new boolean[names.size()];
        for (int i = 0; i < isText.length; i++) {
            isText[i] = storage.get(i).equals(STRING);
        }
        isSpan = event.equals(EventNames.SPAN);
        isError = EventNames.typeOf(event).equals(StandardType.ERROR.typeName());
        component = names.indexOf("component");
        message = names.indexOf("message");
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = names.indexOf("arg" + (i + 1));
        }
        form = names.indexOf("form");
        scope = names.indexOf("scope");
    }

    /** Returns null if the type is laid out otherwise than odbg does it. */
    static @Nullable Shape of(String event, Metadata metadata) {
        List<String> names = metadata.fields(event);
        List<String> storage = metadata.storage(event);
        boolean usual = names.indexOf("startTime") == START_TIME && names.indexOf("duration") == DURATION;
        for (int i = 0; i < names.size(); i++) {
            usual &= storage.get(i).equals(STRING)
                    ? i > DURATION
                    : NUMBERS.contains(storage.get(i)) && !TEXTS.contains(names.get(i));
        }
        return usual ? new Shape(event, names, storage) : null;
    }
}
