package dev.odbg.tools.decode;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.events.settings.EventNames;
import dev.odbg.tools.input.Framing;
import dev.odbg.tools.sieve.Sieve;
import dev.odbg.tools.sieve.Wanted;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.IMCThread;
import org.openjdk.jmc.flightrecorder.parser.IEventSink;
import org.openjdk.jmc.flightrecorder.parser.IEventSinkFactory;
import org.openjdk.jmc.flightrecorder.parser.IParserExtension;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** Gives JMC's parser a sink for each event type of one chunk. */
final class EventSinks implements IParserExtension, IEventSinkFactory {
    private static final String GC_PAUSE = "jdk.GCPhasePause";

    private static final IEventSink IGNORE = values -> {};

    private final ChunkFacts facts;
    private final @Nullable ThreadNames threadNames;
    private final Consumer<Message> messages;
    private final ChunkContext context;
    private final Wanted wanted;
    private final Set<String> messageTypes = new HashSet<>();

    EventSinks(ChunkFacts facts, ChunkContext context, ChunkHandler handler) {
        this.facts = facts;
        this.context = context;
        this.threadNames = context.threadNamesIfWanted();
        this.messages = handler.onMessage();
        this.wanted = handler.wanted();
    }

    /** Spares the parser the messages that the handler has no use for. They still count as the chunk's. */
    void hideUnwanted(byte[] chunk, Framing framing, LongFunction<@Nullable Object> strings) {
        if (!wanted.equals(Wanted.ALL)) {
            facts.messages += framing.hide(new Sieve(wanted, chunk, messageTypes, strings, context::prefix));
        }
    }

    @Override
    public IEventSinkFactory getEventSinkFactory(IEventSinkFactory keepsEveryEvent) {
        return this;
    }

    @Override
    public IEventSink create(
            String event, String label, String[] category, String description, List<ValueField> fields) {
        return switch (event) {
            case EventNames.FILTER -> filter(fields);
            case EventNames.COMPONENT -> component(fields);
            case EventNames.DATA_LOSS -> loss(fields);
            case GC_PAUSE -> pause(fields);
            // In format 1 a program could have a debug type of this name.
            case EventNames.THREAD_NAME ->
                Field.of(fields, "component").exists() ? message(event, fields) : threadName(fields);
            default -> message(event, fields);
        };
    }

    @Override
    public void flush() {}

    private IEventSink message(String event, List<ValueField> fields) {
        MessageDecoder decoder = MessageDecoder.of(event, fields);
        if (decoder == null) {
            return IGNORE;
        }
        messageTypes.add(event);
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
            String jvm = field.apply("jvm").optionalText(values);
            String spec = field.apply("spec").optionalText(values);
            // JDK 17 can lose the strings of a chunk's first filter event; another follows.
            if (jvm != null && spec != null && facts.formatVersion <= FilterEvent.FORMAT_VERSION) {
                facts.jvm = facts.jvm.equals(FilterEvent.IMPORTED) ? facts.jvm : jvm;
                facts.pid = ChunkFacts.pidOf(facts.jvm);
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
            facts.pauses.add(new ChunkFacts.Pause(
                    start, start + Field.of(fields, "duration").nanos(values)));
        };
    }
}
