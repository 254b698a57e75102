package dev.odbg.tools.decode;

import dev.odbg.events.message.BoundedText;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.IMCStackTrace;
import org.openjdk.jmc.common.IMCThread;
import org.openjdk.jmc.common.IMCType;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** Makes waits of the values of one of the JVM's event types. It leaves out those of a pool's thread that has no work. */
final class WaitDecoder implements Function<Object[], @Nullable Wait> {
    private static final int LONGEST_SUBJECT = 200;

    /** {@code subject} names the field that says on what it waited. */
    private record Type(Wait.Kind kind, String verb, String link, String subject) {}

    private static final Map<String, Type> TYPES = Map.of(
            "jdk.JavaMonitorEnter", new Type(Wait.Kind.LOCK, "waiting for the lock", " of ", "monitorClass"),
            "jdk.JavaMonitorWait", new Type(Wait.Kind.WAIT, "waiting to be notified", " on ", "monitorClass"),
            "jdk.ThreadPark", new Type(Wait.Kind.PARK, "parked", " on ", "parkedClass"),
            "jdk.ThreadSleep", new Type(Wait.Kind.SLEEP, "asleep", "", ""),
            "jdk.SocketRead", new Type(Wait.Kind.SOCKET, "reading a socket", " from ", "host"),
            "jdk.SocketWrite", new Type(Wait.Kind.SOCKET, "writing a socket", " to ", "host"),
            "jdk.FileRead", new Type(Wait.Kind.FILE, "reading a file", ", ", "path"),
            "jdk.FileWrite", new Type(Wait.Kind.FILE, "writing a file", ", ", "path"),
            "jdk.FileForce", new Type(Wait.Kind.FILE, "syncing a file", ", ", "path"));

    private final Type type;
    private final Field time;
    private final Field duration;
    private final Field thread;
    private final Field stack;
    private final Field subject;
    private final Field address;
    private final Field port;
    private final Field owner;

    // Waits are kept, and thousands share each of these.
    private final IdentityHashMap<IMCStackTrace, CallSite> sites = new IdentityHashMap<>();
    private final IdentityHashMap<IMCThread, JavaThread> threads = new IdentityHashMap<>();
    private final Map<String, String> phrases = new HashMap<>();

    private WaitDecoder(Type type, List<ValueField> fields) {
        this.type = type;
        time = Field.of(fields, "startTime");
        duration = Field.of(fields, "duration");
        thread = Field.of(fields, "eventThread");
        stack = Field.of(fields, "stackTrace");
        subject = Field.of(fields, type.subject());
        address = Field.of(fields, "address");
        port = Field.of(fields, "port");
        owner = Field.of(fields, "previousOwner");
    }

    /** Returns the decoder of this event type, or null if its events are not waits. */
    static @Nullable WaitDecoder of(String event, List<ValueField> fields) {
        Type type = TYPES.get(event);
        return type == null ? null : new WaitDecoder(type, fields);
    }

    @Override
    public @Nullable Wait apply(Object[] values) {
        CallSite site = stack.value(values) instanceof IMCStackTrace trace
                ? sites.computeIfAbsent(trace, CallSite::of)
                : CallSite.UNKNOWN;
        if (site.idle() || !(thread.value(values) instanceof IMCThread waiter)) {
            return null;
        }
        long start = time.number(values);
        return new Wait(
                type.kind(),
                threads.computeIfAbsent(waiter, JavaThread::of),
                start,
                start + Math.max(0, duration.nanos(values)),
                phrases.computeIfAbsent(subject(values), this::phrase),
                site.text(),
                type.kind() == Wait.Kind.LOCK && address.exists() ? address.number(values) : 0,
                owner.value(values) instanceof IMCThread holder
                        ? JavaThread.of(holder).label()
                        : "");
    }

    private String subject(Object[] values) {
        Object value = subject.value(values);
        String name = value instanceof IMCType named ? named.getFullName() : Objects.toString(value, "");
        return type.kind() != Wait.Kind.SOCKET
                ? name
                : (name.isEmpty() ? Objects.toString(address.value(values), "") : name) + ":" + port.number(values);
    }

    private String phrase(String name) {
        return name.isEmpty() ? type.verb() : type.verb() + type.link() + BoundedText.abridged(name, LONGEST_SUBJECT);
    }
}
