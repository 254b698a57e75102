package dev.odbg.registry;

import dev.odbg.console.Warnings;
import dev.odbg.events.schema.ApiCallEvent;
import dev.odbg.events.schema.MessageWriter;
import dev.odbg.events.schema.OffloadEvent;
import dev.odbg.events.schema.ScopeEvent;
import dev.odbg.events.schema.SpanEvent;
import dev.odbg.events.schema.TypeEvents;
import dev.odbg.events.settings.EventNames;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/** Registers events with JFR when they are first needed, so that a recording lists only those that a program has. */
public final class EventRegistry {
    private static final Set<Class<?>> DONE = ConcurrentHashMap.newKeySet();
    private static volatile boolean spans;
    private static volatile boolean scopes;
    private static volatile boolean calls;
    private static volatile boolean offload;

    private static final ThreadLocal<Boolean> REGISTERING = new ThreadLocal<>();
    private static volatile @Nullable Runnable onNewType;

    private EventRegistry() {}

    /** JFR has started. From now on a new type is registered at once, and then {@code afterNewType} runs. */
    public static void attach(Runnable afterNewType) {
        onNewType = afterNewType;
        TypeSlot.registerAll();
    }

    /** Whether JFR has started. */
    public static boolean isAttached() {
        return onNewType != null;
    }

    /** Whether this thread is inside JFR's registration, which applies settings without the recorder's lock. */
    public static boolean isRegistering() {
        return REGISTERING.get() != null;
    }

    public static void register(Class<? extends Event> event) {
        boolean outermost = !isRegistering();
        REGISTERING.set(true);
        try {
            Detached.get(() -> {
                FlightRecorder.register(event);
                return true;
            });
        } finally {
            if (outermost) {
                REGISTERING.remove();
            }
        }
    }

    static void typeAdded() {
        Runnable listener = onNewType;
        if (listener != null) {
            listener.run();
        }
    }

    public static void ensureSpans() {
        if (!spans) {
            ensure(SpanEvent.class);
            spans = true;
        }
    }

    public static void ensureScopes() {
        if (!scopes) {
            ensure(ScopeEvent.class);
            scopes = true;
        }
    }

    public static void ensureCalls() {
        if (!calls) {
            ensure(ApiCallEvent.class);
            calls = true;
        }
    }

    public static void ensureOffload() {
        if (!offload) {
            OffloadEvent.CLASSES.forEach(EventRegistry::ensure);
            offload = true;
        }
    }

    static MessageWriter define(String type, boolean ownEvent) {
        try {
            return ownEvent ? TypeEvents.own(type) : TypeEvents.shared(type);
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            return fallBack(type, e);
        }
    }

    /** Returns the writer to use, which is the shared event's if JFR refuses this one. */
    static MessageWriter register(String type, MessageWriter writer) {
        try {
            ensure(writer.getClass().asSubclass(Event.class));
            return writer;
        } catch (RuntimeException | InternalError | LinkageError e) {
            return fallBack(type, e);
        }
    }

    private static MessageWriter fallBack(String type, Throwable cause) {
        Warnings.once("messages of the type " + type + " are recorded as " + EventNames.OTHER_TYPE + ": " + cause);
        MessageWriter shared = TypeEvents.shared(type);
        ensure(shared.getClass().asSubclass(Event.class));
        return shared;
    }

    private static void ensure(Class<? extends Event> event) {
        if (!DONE.contains(event)) {
            register(event);
            DONE.add(event);
        }
    }
}
