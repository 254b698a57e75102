package dev.odbg.log4j;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.filter.BurstFilter;
import org.apache.logging.log4j.core.filter.CompositeFilter;
import org.apache.logging.log4j.core.filter.DynamicThresholdFilter;
import org.apache.logging.log4j.core.filter.ThresholdFilter;
import org.jspecify.annotations.Nullable;

/**
 * A configuration's other context-wide filters, at one moment.
 *
 * @param all what the configuration had as its filter
 * @param leads whether odbg's own is among them, with no other of odbg's before it
 */
record OtherFilters(@Nullable Filter all, boolean leads, List<Filter> others, List<Filter> later) {
    enum Verdict {
        NEUTRAL,
        ACCEPTED,
        /** Denied for its level or its rate, which does not keep it out of the recording. */
        THINNED,
        FORBIDDEN
    }

    static OtherFilters of(@Nullable Filter all, OdbgFilter own) {
        List<Filter> flat = flatten(all).toList();
        List<Filter> others =
                flat.stream().filter(filter -> !(filter instanceof OdbgFilter)).toList();
        boolean leads =
                flat.stream().filter(OdbgFilter.class::isInstance).limit(1).anyMatch(own::equals);
        return new OtherFilters(
                all, leads, others, leads ? others.subList(flat.indexOf(own), others.size()) : List.of());
    }

    static Stream<Filter> flatten(@Nullable Filter filter) {
        return filter instanceof CompositeFilter composite
                ? Stream.of(composite.getFiltersArray()).flatMap(OtherFilters::flatten)
                : Stream.ofNullable(filter);
    }

    /** Asks in Log4j's place, since a filter that counts must see a call only once. Returns null if one throws. */
    @Nullable
    Verdict askLater(Function<Filter, Filter.Result> question) {
        return ask(later, question);
    }

    boolean accept(LogEvent event) {
        return ask(others, filter -> filter instanceof BurstFilter ? Filter.Result.NEUTRAL : filter.filter(event))
                == Verdict.ACCEPTED;
    }

    private static @Nullable Verdict ask(List<Filter> filters, Function<Filter, Filter.Result> question) {
        for (Filter filter : filters) {
            Filter.Result result;
            try {
                result = question.apply(filter);
            } catch (RuntimeException e) {
                return null;
            }
            if (result == Filter.Result.ACCEPT) {
                return Verdict.ACCEPTED;
            }
            if (result == Filter.Result.DENY) {
                return filter instanceof ThresholdFilter
                                || filter instanceof DynamicThresholdFilter
                                || filter instanceof BurstFilter
                        ? Verdict.THINNED
                        : Verdict.FORBIDDEN;
            }
        }
        return Verdict.NEUTRAL;
    }
}
