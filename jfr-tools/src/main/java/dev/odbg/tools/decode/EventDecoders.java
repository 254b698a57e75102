package dev.odbg.tools.decode;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.events.settings.EventNames;
import dev.odbg.events.store.FailuresOnly;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.IMCThread;
import org.openjdk.jmc.flightrecorder.parser.IEventSink;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** Turns the values of each event type into calls on a handler, or into facts. */
public final class EventDecoders {
    /** The sink of the types that are of no use. */
    public static final IEventSink IGNORE = values -> {};

    private static final String GC_PAUSE = "jdk.GCPhasePause";

    private final ChunkFacts facts;
    private final @Nullable ThreadNames threadNames;
    private final EventHandler handler;
    private final Set<String> messageTypes = new HashSet<>();

    public EventDecoders(ChunkFacts facts, EventHandler handler) {
        this(facts, handler, null);
    }

    EventDecoders(ChunkFacts facts, EventHandler handler, @Nullable ThreadNames threadNames) {
        this.facts = facts;
        this.handler = handler;
        this.threadNames = threadNames;
    }

    /** Returns what takes the events of one type, whose values are in the order of these fields. */
    public IEventSink sink(String event, List<ValueField> fields) {
        // In format 1 a program could give a debug type the name of a later event of odbg's.
        boolean isMessage = Field.of(fields, "component").exists();
        return switch (event) {
            case EventNames.FILTER -> filter(fields);
            case EventNames.COMPONENT -> component(fields);
            case EventNames.DATA_LOSS -> loss(fields);
            case GC_PAUSE -> pause(fields);
            case EventNames.THREAD_NAME -> isMessage ? message(event, fields) : threadName(fields);
            case EventNames.SCOPE ->
                isMessage ? message(event, fields) : decoding(EndedScope.decoder(fields), handler.onScope());
            default ->
                event.startsWith(EventNames.PREFIX)
                        ? message(event, fields)
                        : decoding(WaitDecoder.of(event, fields), handler.onWait());
        };
    }

    /** Returns the names of the types so far whose events are messages. */
    Set<String> messageTypes() {
        return messageTypes;
    }

    /** The decoder gives null for an event that is of no use. */
    private <T> IEventSink decoding(@Nullable Function<Object[], @Nullable T> decoder, @Nullable Consumer<T> consumer) {
        if (decoder == null || consumer == null) {
            return IGNORE;
        }
        return values -> {
            T decoded;
            try {
                decoded = decoder.apply(values);
            } catch (RuntimeException damagedValue) {
                facts.unreadable++;
                return;
            }
            if (decoded != null) {
                consumer.accept(decoded);
            }
        };
    }

    private IEventSink message(String event, List<ValueField> fields) {
        MessageDecoder decoder = MessageDecoder.of(event, fields);
        if (decoder == null) {
            return IGNORE;
        }
        messageTypes.add(event);
        Consumer<Message> messages = handler.onMessage();
        return values -> {
            Message message;
            try {
                message = decoder.decode(values);
            } catch (RuntimeException damagedValue) {
                facts.unreadable++;
                return;
            }
            facts.messages++;
            messages.accept(message);
        };
    }

    private IEventSink filter(List<ValueField> fields) {
        Function<String, Field> field = name -> Field.of(fields, name);
        return values -> {
            facts.formatVersion =
                    Math.max(facts.formatVersion, field.apply("formatVersion").integer(values));
            facts.failuresOnly |= field.apply(FailuresOnly.FIELD).flag(values);
            String jvm = field.apply("jvm").optionalText(values);
            String spec = field.apply("spec").optionalText(values);
            // JDK 17 can lose the strings of a chunk's first filter event; another follows.
            if (jvm != null && spec != null && facts.formatVersion <= FilterEvent.FORMAT_VERSION) {
                facts.jvm = facts.jvm.equals(FilterEvent.IMPORTED) ? facts.jvm : jvm;
                facts.firstUseMillis =
                        Math.max(facts.firstUseMillis, field.apply("firstUse").number(values));
                int info = field.apply("info").integer(values);
                boolean trace = field.apply("trace").flag(values);
                facts.selections.add(Selection.parse(spec, info, trace));
                String hold = field.apply("hold").optionalText(values);
                if (hold != null) {
                    facts.holds.addAll(Selection.parse(hold, 0, false).filters());
                }
            }
        };
    }

    private IEventSink component(List<ValueField> fields) {
        Field component = Field.of(fields, "component");
        Field prefix = Field.of(fields, "prefix");
        return values -> facts.prefixes.put(component.text(values), prefix.text(values));
    }

    private IEventSink threadName(List<ValueField> fields) {
        Field thread = Field.of(fields, "eventThread");
        Field time = Field.of(fields, "startTime");
        Field name = Field.of(fields, "name");
        return values -> {
            if (threadNames != null
                    && thread.value(values) instanceof IMCThread writer
                    && name.value(values) instanceof String text) {
                threadNames.add(writer, time.number(values), text);
            }
        };
    }

    private IEventSink loss(List<ValueField> fields) {
        return values -> {
            long time = Field.of(fields, "startTime").number(values);
            ChunkFacts.Loss loss = new ChunkFacts.Loss(
                    time,
                    time,
                    Field.of(fields, "amount").number(values),
                    Field.of(fields, "total").number(values));
            facts.loss = facts.loss == null ? loss : facts.loss.plus(loss);
        };
    }

    private IEventSink pause(List<ValueField> fields) {
        return values -> {
            long start = Field.of(fields, "startTime").number(values);
            facts.pauses.add(
                    new Period(start, start + Field.of(fields, "duration").nanos(values)));
        };
    }
}
