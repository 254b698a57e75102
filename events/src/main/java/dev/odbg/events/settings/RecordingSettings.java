package dev.odbg.events.settings;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.message.StandardType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Translates between a request and the settings of a recording. */
public final class RecordingSettings {
    public static final String SPEC = EventNames.FILTER + "#spec";
    public static final String INFO = EventNames.FILTER + "#info";
    public static final String TRACE = EventNames.FILTER + "#trace";
    public static final String RENDERED = EventNames.FILTER + "#rendered";

    public static final String HOLD = EventNames.FILTER + "#hold";
    public static final String SLOW = EventNames.FILTER + "#slow";

    /** Settings have no order, and a filter's entries do: this lists the types if their levels do not fall. */
    private static final String ORDER = EventNames.FILTER + "#order";

    public static final String LEVEL = "#level";
    public static final String ENABLED = "#enabled";
    public static final String THRESHOLD = "#threshold";
    public static final String NO_THRESHOLD = "0 ns";

    /** The value of a {@code level} setting that selects nothing. */
    public static final String OFF = "off";

    private RecordingSettings() {}

    /** Returns the settings that make a recording ask for exactly this. The request has at most one filter. */
    public static Map<String, String> of(Request request) {
        Selection selection = request.selection();
        Filter filter =
                selection.filters().isEmpty() ? Filter.OFF : selection.filters().get(0);
        Map<String, String> settings = new LinkedHashMap<>();
        Map<StandardType, Integer> levels = levelsByType(filter);
        settings.put(SPEC, levels.isEmpty() ? filter.toString() : Filter.OFF.toString());
        settings.put(INFO, InfoMask.format(selection.infoMask()));
        settings.put(TRACE, Boolean.toString(selection.trace()));
        settings.put(RENDERED, Boolean.toString(request.rendered()));
        settings.put(HOLD, request.hold().selection().filtersText());
        settings.put(SLOW, request.hold().slowText());
        if (!levelsFall(filter) && !levels.isEmpty()) {
            settings.put(
                    ORDER, levels.keySet().stream().map(StandardType::typeName).collect(Collectors.joining(";")));
        }
        for (StandardType type : StandardType.values()) {
            String event = EventNames.of(type.typeName());
            enable(settings, event);
            Integer level = levels.get(type);
            settings.put(event + LEVEL, level == null ? OFF : level == Integer.MAX_VALUE ? "-1" : level.toString());
        }
        for (String event : EventNames.RESERVED) {
            enable(settings, event);
        }
        settings.put(EventNames.DATA_LOSS + ENABLED, "true");
        return settings;
    }

    /** Reads what a recording asks for, and adds a sentence to {@code problems} for each bad value. */
    public static Request read(Map<String, String> settings, List<String> problems) {
        Filter spec = Request.filter(value(settings, SPEC), problems);
        Selection selection = Selection.of(
                spec,
                Request.infoMask(value(settings, INFO), problems),
                Request.flag(value(settings, TRACE), problems));
        List<Filter.Entry> entries = levelEntries(settings, problems);
        if (!entries.isEmpty()) {
            spec.entries().stream().filter(Filter.Entry::removes).forEach(entries::add);
            selection = selection.union(Selection.of(new Filter(entries), 0, false));
        }
        return new Request(
                selection,
                Request.flag(value(settings, RENDERED), problems),
                Hold.read(value(settings, HOLD), value(settings, SLOW), problems),
                null);
    }

    /** Another recording's threshold or {@code enabled=false} would silence one that leaves these out. */
    private static void enable(Map<String, String> settings, String event) {
        settings.put(event + ENABLED, "true");
        settings.put(event + THRESHOLD, NO_THRESHOLD);
    }

    /** Returns the filter as one level for each type, or nothing if that would say something else. */
    private static Map<StandardType, Integer> levelsByType(Filter filter) {
        Map<StandardType, Integer> levels = new LinkedHashMap<>();
        for (Filter.Entry entry : filter.entries()) {
            StandardType type = StandardType.named(entry.name());
            if (type == null || entry.removes() || levels.put(type, entry.level()) != null) {
                return Map.of();
            }
        }
        return levels;
    }

    private static boolean levelsFall(Filter filter) {
        List<Filter.Entry> entries = filter.entries();
        return IntStream.range(1, entries.size())
                .allMatch(i -> entries.get(i - 1).level() >= entries.get(i).level());
    }

    private static List<Filter.Entry> levelEntries(Map<String, String> settings, List<String> problems) {
        List<Filter.Entry> entries = new ArrayList<>();
        for (String key : settings.keySet()) {
            Variable.Value value =
                    key.startsWith(EventNames.PREFIX) && key.endsWith(LEVEL) ? value(settings, key) : null;
            if (value == null || value.text().equalsIgnoreCase(OFF)) {
                continue;
            }
            String event = key.substring(0, key.length() - LEVEL.length());
            int level = Filter.parseLevel(value.text());
            if (level == Filter.NONE) {
                problems.add(key + ": bad level '" + value.text() + "': give decimal digits, -1 for no limit, or off");
            }
            if (!"false".equals(settings.get(event + ENABLED))) {
                entries.add(new Filter.Entry(EventNames.typeOf(event), level == Filter.NONE ? 1 : level, false));
            }
        }
        List<String> order = List.of(settings.getOrDefault(ORDER, "").split(";", -1));
        entries.sort(Comparator.comparingInt((Filter.Entry entry) -> order.indexOf(entry.name()))
                .thenComparingInt(entry -> -entry.level())
                .thenComparing(Filter.Entry::name));
        return entries;
    }

    private static Variable.@Nullable Value value(Map<String, String> settings, String key) {
        String text = Variable.clean(settings.getOrDefault(key, ""));
        return text.isEmpty() ? null : new Variable.Value(key, text);
    }
}
