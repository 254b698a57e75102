package dev.odbg.jmc.items;

import dev.odbg.events.settings.EventNames;
import dev.odbg.tools.decode.ChunkFacts;
import dev.odbg.tools.decode.EventDecoders;
import dev.odbg.tools.decode.EventHandler;
import dev.odbg.tools.decode.MessageDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.item.Attribute;
import org.openjdk.jmc.common.item.IItem;
import org.openjdk.jmc.common.item.IMemberAccessor;
import org.openjdk.jmc.common.item.IType;
import org.openjdk.jmc.common.unit.IQuantity;
import org.openjdk.jmc.common.unit.IUnit;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.JfrAttributes;
import org.openjdk.jmc.flightrecorder.parser.IEventSink;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** Turns the loaded events of one type back into the fields and values that the parser gave. */
final class LoadedType {
    /** Mission Control appends a UUID to a name that it has already met with other fields. */
    private static final Pattern UUID_AT_END = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}$");

    private final String name;
    private final List<ValueField> fields = new ArrayList<>();
    private final List<IMemberAccessor<?, IItem>> accessors = new ArrayList<>();
    private final @Nullable IMemberAccessor<IQuantity, IItem> start;
    private final @Nullable IMemberAccessor<IQuantity, IItem> duration;
    private final @Nullable IMemberAccessor<String, IItem> scope;
    private final boolean isMessage;
    private final boolean isOfUse;

    LoadedType(IType<IItem> type) {
        name = UUID_AT_END.matcher(type.getIdentifier()).replaceFirst("");
        type.getAccessorKeys().forEach((key, about) -> {
            fields.add(
                    new ValueField(key.getIdentifier(), about.getName(), about.getDescription(), key.getContentType()));
            accessors.add(type.getAccessor(key));
        });
        start = type.getAccessor(JfrAttributes.START_TIME.getKey());
        duration = type.getAccessor(JfrAttributes.DURATION.getKey());
        scope = Attribute.attr("scope", UnitLookup.PLAIN_TEXT).getAccessor(type);
        isMessage = MessageDecoder.of(name, fields) != null;
        EventHandler all = new EventHandler(message -> {}, ended -> {}, wait -> {});
        isOfUse = !new EventDecoders(new ChunkFacts(), all).sink(name, fields).equals(EventDecoders.IGNORE);
    }

    boolean is(String event) {
        return name.equals(event);
    }

    boolean isOwn() {
        return name.startsWith(EventNames.PREFIX);
    }

    boolean isMessage() {
        return isMessage;
    }

    boolean isMessageOrScope() {
        return isMessage || is(EventNames.SCOPE);
    }

    boolean isOfUse() {
        return isOfUse;
    }

    long startOf(IItem event) {
        return start == null ? 0 : start.getMember(event).clampedLongValueIn(UnitLookup.EPOCH_NS);
    }

    /** Returns the unit of the event's duration, or null if it has none. */
    @Nullable
    IUnit ticksOf(IItem event) {
        return duration == null ? null : duration.getMember(event).getUnit();
    }

    /** Leaves out the events whose scope is known not to be wanted. Without one, the MDC may yet have a trace id. */
    Predicate<IItem> inScopes(Predicate<String> wanted) {
        return event -> {
            String path = scope == null ? null : scope.getMember(event);
            return path == null || wanted.test(path);
        };
    }

    Consumer<IItem> into(EventDecoders decoders) {
        IEventSink sink = decoders.sink(name, fields);
        Object[] values = new Object[fields.size()];
        return event -> {
            for (int i = 0; i < values.length; i++) {
                values[i] = accessors.get(i).getMember(event);
            }
            sink.addEvent(values);
        };
    }
}
