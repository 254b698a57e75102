package dev.odbg.tools.decode;

import dev.odbg.tools.input.Framing;
import dev.odbg.tools.sieve.Sieve;
import dev.odbg.tools.sieve.Wanted;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.flightrecorder.parser.IEventSink;
import org.openjdk.jmc.flightrecorder.parser.IEventSinkFactory;
import org.openjdk.jmc.flightrecorder.parser.IParserExtension;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** Gives JMC's parser a sink for each event type of one chunk. */
final class EventSinks implements IParserExtension, IEventSinkFactory {
    private final ChunkFacts facts;
    private final ChunkContext context;
    private final Wanted wanted;
    private final EventDecoders decoders;

    EventSinks(ChunkFacts facts, ChunkContext context, ChunkHandler handler) {
        this.facts = facts;
        this.context = context;
        this.wanted = handler.wanted();
        this.decoders = new EventDecoders(facts, handler.events(), context.threadNamesIfWanted());
    }

    /** Spares the parser damage, and the messages that the handler has no use for, which still count as the chunk's. */
    void hideUnwanted(byte[] chunk, Framing framing, LongFunction<@Nullable Object> strings) {
        facts.messages += framing.checkEvents(
                wanted.isAll()
                        ? Framing.Unwanted.NONE
                        : new Sieve(
                                wanted, chunk, framing.metadata(), decoders.messageTypes(), strings, context::prefix));
    }

    @Override
    public IEventSinkFactory getEventSinkFactory(IEventSinkFactory keepsEveryEvent) {
        return this;
    }

    @Override
    public IEventSink create(
            String event, String label, String[] category, String description, List<ValueField> fields) {
        return decoders.sink(event, fields);
    }

    @Override
    public void flush() {}
}
