package dev.odbg.registry;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.message.StandardType;
import dev.odbg.events.schema.MessageWriter;
import dev.odbg.events.settings.EventNames;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A debug type, and its event once JFR has started. */
public final class TypeSlot {
    /** Each event costs a class, and room in the metadata of every chunk. */
    private static final int MOST_NAMED_BY_PROGRAM = 1_000;

    private static final Map<String, TypeSlot> SLOTS = new ConcurrentHashMap<>();
    private static int namedByProgram;

    private final String name;
    private final boolean hasOwnEvent;
    private final AtomicReference<@Nullable MessageWriter> defined = new AtomicReference<>();
    private volatile @Nullable MessageWriter registered;
    private volatile boolean used;

    private TypeSlot(String name, boolean hasOwnEvent) {
        this.name = name;
        this.hasOwnEvent = hasOwnEvent;
    }

    /** Returns the type with this name; a built-in one is found in any letter case. */
    public static TypeSlot of(String type) {
        TypeSlot slot = prepare(type);
        slot.used = true;
        return slot;
    }

    /** Registers the events of notices ahead of the first, which may come when JFR would have no room to do so. */
    public static void prepareNotices() {
        for (StandardType type : List.of(StandardType.DEFAULT, StandardType.WARNING, StandardType.ERROR)) {
            prepare(type.typeName());
        }
    }

    /** Returns one of those for a message of odbg's own, which does not make it a type that the program uses. */
    public static TypeSlot ofNotice(StandardType type) {
        return prepare(type.typeName());
    }

    private static TypeSlot prepare(String type) {
        TypeSlot slot = SLOTS.get(type);
        if (slot == null) {
            slot = create(type);
        }
        if (slot.registered == null && EventRegistry.isAttached()) {
            slot.register();
            // Until now, a change of this type's level had no setting to signal it.
            EventRegistry.typeAdded();
        }
        return slot;
    }

    public static boolean isKnown(String type) {
        return SLOTS.containsKey(type) || StandardType.named(type) != null;
    }

    /** Returns a type that is not kept, and has no event of its own. */
    public static TypeSlot unlisted(String type) {
        return new TypeSlot(type, false);
    }

    private static synchronized TypeSlot create(String type) {
        StandardType standard = StandardType.named(type);
        String name = standard == null ? type : standard.typeName();
        TypeSlot slot = SLOTS.get(name);
        if (slot == null) {
            boolean own = standard != null || (EventNames.canName(name) && namedByProgram++ < MOST_NAMED_BY_PROGRAM);
            slot = new TypeSlot(name, own);
            SLOTS.put(name, slot);
        }
        return slot;
    }

    static void registerAll() {
        for (TypeSlot slot : SLOTS.values()) {
            slot.register();
        }
    }

    /** Returns the types that the program has used. */
    public static List<String> names() {
        return SLOTS.values().stream()
                .filter(slot -> slot.used)
                .map(TypeSlot::name)
                .toList();
    }

    public String name() {
        return name;
    }

    /** Call this only while a recording runs. */
    public MessageWriter writer() {
        MessageWriter writer = registered;
        return writer == null ? register() : writer;
    }

    /** Takes no lock of its own, since JFR takes its locks in here. A class that loses the race is never used. */
    private MessageWriter register() {
        if (defined.get() == null) {
            defined.compareAndSet(null, EventRegistry.define(name, hasOwnEvent));
        }
        MessageWriter writer = EventRegistry.register(name, requireNonNull(defined.get()));
        registered = writer;
        return writer;
    }
}
