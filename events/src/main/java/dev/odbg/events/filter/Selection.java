package dev.odbg.events.filter;

import dev.odbg.events.message.Form;
import dev.odbg.events.message.InfoMask;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * All that one destination asks for: the union of some filters, an info mask, and whether API calls are traced. Both
 * the writer and the reader decide with {@link #show}, so they cannot disagree.
 */
public record Selection(List<Filter> filters, int infoMask, boolean trace) {
    public static final Selection NOTHING = new Selection(List.of(), 0, false);

    /** How a destination shows a message: the level that its gates see, and whether it takes the debug prefix. */
    public record Shown(int realLevel, boolean asDebug) {}

    public static Selection of(Filter filter, int infoMask, boolean trace) {
        return new Selection(filter.entries().isEmpty() ? List.of() : List.of(filter), infoMask, trace);
    }

    /** Reads the filters back from {@link #filtersText}. */
    public static Selection parse(String filtersText, int infoMask, boolean trace) {
        Selection all = new Selection(List.of(), infoMask, trace);
        StringTokenizer filters = new StringTokenizer(filtersText, "|");
        while (filters.hasMoreTokens()) {
            all = all.union(of(Filter.parse(filters.nextToken(), new ArrayList<>()), 0, false));
        }
        return all;
    }

    public boolean isEmpty() {
        return filters.isEmpty() && infoMask == 0 && !trace;
    }

    public Selection withFilter(Filter filter) {
        return of(filter, infoMask, trace);
    }

    public Selection withInfoMask(int mask) {
        return new Selection(filters, mask, trace);
    }

    public Selection union(Selection other) {
        if (other.isEmpty()) {
            return this;
        }
        Set<Filter> distinct = new LinkedHashSet<>(filters);
        distinct.addAll(other.filters);
        return new Selection(List.copyOf(distinct), infoMask | other.infoMask, trace || other.trace);
    }

    /** Returns how this selection shows a message, or null if it does not. */
    public @Nullable Shown show(String component, String type, int level, Form form) {
        int real = form.kind().followsFilter() ? realLevel(component, type, level) : Filter.NONE;
        if (real != Filter.NONE) {
            return new Shown(real, true);
        }
        boolean shown = switch (form.kind()) {
            case DEBUG -> false;
            case INFO -> (infoMask & form.flags()) != 0;
            case CALL -> trace;
            case TEXT -> realLevel(component, type, level) != Filter.NONE;
            default ->
                !form.isFromLogger()
                        || realLevel(component, type, level) != Filter.NONE
                        || filters.stream().noneMatch(filter -> filter.removes(component));
        };
        return shown ? new Shown(1, false) : null;
    }

    public int realLevel(String component, String type, int level) {
        int real = Filter.NONE;
        for (Filter filter : filters) {
            real = Math.max(real, filter.realLevel(component, type, level));
        }
        return real;
    }

    public int threshold(String component, String type) {
        int threshold = Filter.NONE;
        for (Filter filter : filters) {
            threshold = Math.max(threshold, filter.threshold(component, type));
        }
        return threshold;
    }

    public int highestLevel() {
        int highest = Filter.NONE;
        for (Filter filter : filters) {
            highest = Math.max(highest, filter.highestLevel());
        }
        return highest;
    }

    /** Returns the filters with {@code |} between them, or {@code 0} if there are none. */
    public String filtersText() {
        StringJoiner text = new StringJoiner(" | ").setEmptyValue("0");
        for (Filter filter : filters) {
            text.add(filter.toString());
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return "filter " + filtersText() + (infoMask == 0 ? "" : ", info " + InfoMask.format(infoMask))
                + (trace ? ", trace" : "");
    }

    // The first call of a record's own methods slows a program's start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selection that
                && filters.equals(that.filters)
                && infoMask == that.infoMask
                && trace == that.trace;
    }

    @Override
    public int hashCode() {
        return filters.hashCode() * 31 + infoMask;
    }
}
