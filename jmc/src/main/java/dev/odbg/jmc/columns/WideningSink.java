package dev.odbg.jmc.columns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.openjdk.jmc.flightrecorder.parser.IEventSink;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** Passes each event of one type and chunk on with the columns that it lacks, after its own. */
final class WideningSink<T> implements IEventSink {
    /** Makes the sink that takes events with these fields. */
    interface Next {
        IEventSink create(List<ValueField> fields);
    }

    private final Function<Object[], T> decoder;
    private final List<Column<T>> added;
    private final int ownFields;
    private final IEventSink next;

    /** Holds the previous event. The parser reuses its array too, so no sink keeps one. */
    private final Object[] widened;

    WideningSink(List<ValueField> fields, Function<Object[], T> decoder, List<Column<T>> columns, Next next) {
        List<String> names = fields.stream().map(ValueField::getIdentifier).toList();
        this.decoder = decoder;
        this.added = columns.stream()
                .filter(column -> !names.contains(column.field().getIdentifier()))
                .toList();
        List<ValueField> all = new ArrayList<>(fields);
        added.forEach(column -> all.add(column.field()));
        this.ownFields = fields.size();
        this.widened = new Object[all.size()];
        this.next = next.create(all);
    }

    @Override
    public void addEvent(Object[] values) {
        for (int i = 0; i < ownFields; i++) {
            set(i, values[i]);
        }
        try {
            T event = decoder.apply(widened);
            for (int i = 0; i < added.size(); i++) {
                set(ownFields + i, added.get(i).value().apply(event));
            }
        } catch (RuntimeException damagedValue) {
            // An exception would keep the whole recording from opening. The event still shows its own fields.
            Arrays.fill(widened, ownFields, widened.length, null);
        }
        next.addEvent(widened);
    }

    /** The parser makes each short string anew. Events that share their component and scope make room for the text. */
    private void set(int index, Object value) {
        if (!(value instanceof String text && text.equals(widened[index]))) {
            widened[index] = value;
        }
    }
}
