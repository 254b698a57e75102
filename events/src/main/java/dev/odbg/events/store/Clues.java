package dev.odbg.events.store;

import dev.odbg.events.chunk.Constants;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.Layout;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.OwnMessages;
import dev.odbg.events.settings.EventNames;
import dev.odbg.events.store.Clue.Role;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads from a chunk's events the few fields that tell what they have to do with failures. */
final class Clues {
    private static final Pattern WORD_WITH_DIGIT = Pattern.compile("\\b[a-zA-Z]*+\\d[\\w-]*+");

    private static final List<String> ERRORS = List.of("failure", "report", "fatal");
    private static final Set<String> PAUSES = Set.of(
            "jdk.YoungGarbageCollection",
            "jdk.OldGarbageCollection",
            "jdk.GCHeapSummary",
            "jdk.GCPhasePause",
            "jdk.GarbageCollection");
    private static final Set<String> WAITS = Set.of(
            "jdk.JavaMonitorEnter",
            "jdk.JavaMonitorWait",
            "jdk.ThreadPark",
            "jdk.ThreadSleep",
            "jdk.VirtualThreadPinned",
            "jdk.FileRead",
            "jdk.FileWrite",
            "jdk.FileForce",
            "jdk.SocketRead",
            "jdk.SocketWrite");

    private final StoredChunk chunk;
    private final Constants constants;
    private final long[] ids;
    private final Type[] types;

    Clues(StoredChunk chunk, Constants constants) {
        this.chunk = chunk;
        this.constants = constants;
        Map<Long, Type> known = new TreeMap<>();
        constants.metadata().ids().forEach((name, id) -> {
            Role role = roleOf(name);
            if (role != null) {
                known.put(id, new Type(name, id, role));
            }
        });
        ids = known.keySet().stream().mapToLong(Long::longValue).toArray();
        types = known.values().toArray(Type[]::new);
    }

    /** Passes on either the ordinary messages that have a scope, or all other clues. */
    void read(boolean ordinary, Consumer<Clue> clues) {
        Cursor event = chunk.cursor();
        for (long id = event.nextEvent(); id >= 0; id = event.nextEvent()) {
            int index = Arrays.binarySearch(ids, id);
            Clue clue = index < 0 ? null : types[index].read(event, ordinary);
            if (clue != null) {
                clues.accept(clue);
            }
        }
    }

    private static @Nullable Role roleOf(String type) {
        return switch (type) {
            case EventNames.FILTER, EventNames.COMPONENT -> Role.CONTEXT;
            case EventNames.THREAD_NAME -> Role.THREAD_NAME;
            case EventNames.SCOPE -> Role.FAILED_SCOPE;
            case EventNames.STATEMENT -> null;
            default -> {
                if (type.startsWith(EventNames.PREFIX)) {
                    yield Role.MESSAGE;
                }
                yield PAUSES.contains(type) ? Role.PAUSE : WAITS.contains(type) ? Role.WAIT : null;
            }
        };
    }

    /** Of 64 bits, so that two errors are not taken for one. It is never 0. */
    private static long hash(String text, int length) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < length; i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return hash | 1;
    }

    private final class Type {
        private final String name;
        private final Role role;
        private final Layout layout;
        private final List<String> fields;
        private final int form;
        private final int scope;

        /** Where the event that is being read has its first field. */
        private int first;

        Type(String name, long id, Role role) {
            this.name = name;
            this.role = role;
            layout = constants.layout(id);
            fields = constants.metadata().fields(name);
            form = fields.indexOf("form");
            scope = fields.indexOf("scope");
        }

        @Nullable
        Clue read(Cursor event, boolean ordinary) {
            first = event.position();
            Role found = role == Role.MESSAGE ? roleOfMessage(event) : role;
            if ((found == Role.MESSAGE) != ordinary) {
                return null;
            }
            String path = text(event, scope);
            if (ordinary && path.isEmpty()) {
                return null;
            }
            if (role == Role.FAILED_SCOPE && number(event, "slow") != 0) {
                found = Role.SLOW_SCOPE;
            }
            int inner = path.indexOf(" > ");
            long start = number(event, "startTime");
            return new Clue(
                    found,
                    event.eventStart(),
                    start,
                    start + number(event, "duration"),
                    number(event, "eventThread"),
                    found == Role.ERROR || found == Role.RELEASED ? statement(event) : 0,
                    path.isEmpty() ? 0 : hash(path, inner < 0 ? path.length() : inner));
        }

        private Role roleOfMessage(Cursor event) {
            String items = text(event, form);
            if (items.isEmpty()) {
                return Role.MESSAGE;
            }
            if (items.startsWith("held=") || items.contains(";held=")) {
                return Role.RELEASED;
            }
            int end = items.indexOf(';');
            if (ERRORS.contains(end < 0 ? items : items.substring(0, end))) {
                return Role.ERROR;
            }
            return text(event, fields.indexOf("component")).equals(OwnMessages.COMPONENT) ? Role.NOTE : Role.MESSAGE;
        }

        private long statement(Cursor event) {
            String all = String.join(
                    "\0",
                    name,
                    text(event, fields.indexOf("type")),
                    Long.toString(number(event, "level")),
                    text(event, fields.indexOf("component")),
                    text(event, fields.indexOf("message")));
            String alike = WORD_WITH_DIGIT.matcher(BoundedText.head(all, 500)).replaceAll("0");
            return (hash(alike, alike.length()) & ~Failure.EXACT_BITS) | (hash(all, all.length()) & Failure.EXACT_BITS);
        }

        private String text(Cursor event, int field) {
            return field < 0 ? "" : constants.text(layout.skipFields(event.seek(first), 0, field));
        }

        private long number(Cursor event, String fieldName) {
            int field = fields.indexOf(fieldName);
            return field < 0
                    ? 0
                    : layout.skipFields(event.seek(first), 0, field).number();
        }
    }
}
