package dev.odbg.recording;

import dev.odbg.console.Warnings;
import dev.odbg.events.jfr.ApiCallEvent;
import dev.odbg.events.jfr.MessageWriter;
import dev.odbg.events.jfr.OffloadEvent;
import dev.odbg.events.jfr.SpanEvent;
import dev.odbg.events.jfr.TypeEvents;
import dev.odbg.events.settings.EventNames;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import jdk.jfr.Event;

/** Registers events with JFR when they are first needed, so that a recording lists only those that a program has. */
public final class Registration {
    private static final Set<Class<?>> DONE = ConcurrentHashMap.newKeySet();
    private static volatile boolean spans;
    private static volatile boolean calls;
    private static volatile boolean offload;

    private Registration() {}

    public static void ensureSpans() {
        if (!spans) {
            ensure(SpanEvent.class);
            spans = true;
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
            OffloadEvent.CLASSES.forEach(Registration::ensure);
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
            RecordingWatcher.register(event);
            DONE.add(event);
        }
    }
}
