package dev.odbg.jmc.columns;

import dev.odbg.events.message.Body;
import dev.odbg.events.settings.EventNames;
import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.MessageDecoder;
import dev.odbg.tools.report.RequestSection;
import java.util.List;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.parser.IEventSink;
import org.openjdk.jmc.flightrecorder.parser.IEventSinkFactory;
import org.openjdk.jmc.flightrecorder.parser.IParserExtension;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** Gives odbg's events the column Text. Mission Control finds this class as a service. */
public final class TextExtension implements IParserExtension {
    private static final ValueField TEXT =
            new ValueField("text", "Text", "What the event says, in full", UnitLookup.PLAIN_TEXT);

    /** All but the first are there so that one table can group every kind of message. */
    private static final List<Column<Message>> OF_MESSAGES = List.of(
            new Column<>(TEXT, message -> message.text(Body.AS_RECORDED)),
            new Column<>(
                    new ValueField("component", "Component", "Who wrote the message", UnitLookup.PLAIN_TEXT),
                    Message::component),
            new Column<>(
                    new ValueField("type", "Type", "The debug type: what the message is about", UnitLookup.PLAIN_TEXT),
                    Message::type),
            new Column<>(
                    new ValueField("level", "Level", "How verbose the message is: 1 is the least", UnitLookup.NUMBER),
                    message -> UnitLookup.NUMBER_UNITY.quantity(message.level())));

    private static final List<Column<EndedScope>> OF_SCOPES = List.of(new Column<>(
            TEXT,
            scope -> RequestSection.outcome(scope.label(), scope.id(), scope.failed(), scope.end() - scope.start())));

    @Override
    public IEventSinkFactory getEventSinkFactory(IEventSinkFactory next) {
        return new IEventSinkFactory() {
            @Override
            public IEventSink create(
                    String event, String label, String[] category, String description, List<ValueField> fields) {
                WideningSink.Next target = all -> next.create(event, label, category, description, all);
                MessageDecoder messages = MessageDecoder.of(event, fields);
                if (messages != null) {
                    return new WideningSink<>(fields, messages::decode, OF_MESSAGES, target);
                }
                return event.equals(EventNames.SCOPE)
                        ? new WideningSink<>(fields, EndedScope.decoder(fields), OF_SCOPES, target)
                        : target.create(fields);
            }

            @Override
            public void flush() {
                next.flush();
            }
        };
    }
}
