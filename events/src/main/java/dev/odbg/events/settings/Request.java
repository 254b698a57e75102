package dev.odbg.events.settings;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.InfoMask;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the environment or one recording asks for.
 *
 * @param rendered whether events hold the full text instead of a template and arguments
 * @param rate null for no limit; only the environment can set one
 */
public record Request(
        Selection selection,
        boolean rendered,
        Hold hold,
        @Nullable Rate rate) {
    public static final Request NOTHING = new Request(Selection.NOTHING, false);

    public Request(Selection selection, boolean rendered) {
        this(selection, rendered, Hold.NOTHING, null);
    }

    /** Reads the environment, and adds a sentence to {@code problems} for each bad value. */
    public static Request fromEnvironment(List<String> problems) {
        Variable.Value trace = Variable.TRACE.read();
        Selection selection = Selection.of(
                filter(Variable.FILTER.read(), problems),
                infoMask(Variable.INFO.read(), problems),
                trace != null && !isNo(trace.text()));
        return new Request(
                selection,
                flag(Variable.RENDERED.read(), problems),
                Hold.read(Variable.HOLD.read(), Variable.SLOW.read(), problems),
                Rate.read(Variable.RATE.read(), problems));
    }

    /** Whether credentials are masked. Only a clear no switches that off, and no recording can. */
    public static boolean redacts(List<String> problems) {
        Variable.Value value = Variable.REDACT.read();
        int before = problems.size();
        return value == null || flag(value, problems) || problems.size() > before;
    }

    public Request union(Request other) {
        return new Request(
                selection.union(other.selection),
                rendered || other.rendered,
                hold.union(other.hold),
                rate == null ? other.rate : rate);
    }

    public Request with(Selection other) {
        return new Request(other, rendered, hold, rate);
    }

    public Request with(Hold other) {
        return new Request(selection, rendered, other, rate);
    }

    /** Returns what is written or held. */
    public Selection wanted() {
        return selection.union(hold.selection());
    }

    /** Reads a filter as far as it is good; each problem names the value's source. */
    public static Filter filter(Variable.@Nullable Value value, List<String> problems) {
        if (value == null) {
            return Filter.OFF;
        }
        List<String> found = new ArrayList<>();
        Filter filter = Filter.parse(value.text(), found);
        for (String problem : found) {
            problems.add(value.source() + ": " + problem);
        }
        return filter;
    }

    /** Reads an info mask; a bad one counts as 0. */
    public static int infoMask(Variable.@Nullable Value value, List<String> problems) {
        if (value == null) {
            return 0;
        }
        try {
            return InfoMask.parse(value.text());
        } catch (IllegalArgumentException e) {
            problems.add(value.source() + ": " + e.getMessage());
            return 0;
        }
    }

    static boolean flag(Variable.@Nullable Value value, List<String> problems) {
        if (value == null || isNo(value.text())) {
            return false;
        }
        boolean yes = List.of("true", "1", "yes", "on").contains(value.text().toLowerCase(Locale.ROOT));
        if (!yes) {
            problems.add(value.source() + ": '" + value.text() + "' is neither true nor false");
        }
        return yes;
    }

    static boolean isNo(String text) {
        return List.of("false", "0", "no", "off").contains(text.toLowerCase(Locale.ROOT));
    }

    @Override
    public String toString() {
        return selection
                + (rendered ? ", rendered" : "")
                + (hold.selection().isEmpty()
                        ? ""
                        : ", hold " + hold.selection().filtersText())
                + (hold.slow() == null ? "" : ", slow " + hold.slowText())
                + (rate == null ? "" : ", rate " + rate.text());
    }
}
