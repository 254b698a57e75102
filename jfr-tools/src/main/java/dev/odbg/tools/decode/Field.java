package dev.odbg.tools.decode;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.unit.IQuantity;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** One field of an event type, found by its name, in the values that JMC gives a sink. It may be absent. */
record Field(int index) {
    static Field of(List<ValueField> fields, String name) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).getIdentifier().equals(name)) {
                return new Field(i);
            }
        }
        return new Field(-1);
    }

    boolean exists() {
        return index >= 0;
    }

    @Nullable
    Object value(Object[] values) {
        return index < 0 ? null : values[index];
    }

    @Nullable
    String optionalText(Object[] values) {
        return (String) value(values);
    }

    /** odbg always writes this field, so null means that the pool with its text is lost. */
    String text(Object[] values) {
        return requireNonNull(optionalText(values));
    }

    long number(Object[] values) {
        Object value = requireNonNull(value(values));
        return value instanceof IQuantity quantity ? quantity.longValue() : ((Number) value).longValue();
    }

    int integer(Object[] values) {
        return (int) number(values);
    }

    long nanos(Object[] values) {
        return ((IQuantity) requireNonNull(value(values))).clampedLongValueIn(UnitLookup.NANOSECOND);
    }

    boolean flag(Object[] values) {
        return Boolean.TRUE.equals(value(values));
    }
}
