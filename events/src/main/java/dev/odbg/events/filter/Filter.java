package dev.odbg.events.filter;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Selects messages by component, type and level. The levels that it selects always run from 0 up to a threshold. */
public final class Filter {
    /** The threshold, or real level, of what is not selected. */
    public static final int NONE = -1;

    public static final String ALL = "all";
    public static final Filter OFF = new Filter(List.of());

    /** Selects what {@code name} matches up to {@code level}, or removes it from {@code level} up. */
    public record Entry(String name, int level, boolean removes) {
        public boolean matches(String component, String type) {
            boolean matches = name.equalsIgnoreCase(ALL) || name.equalsIgnoreCase(type) || matchesComponent(component);
            return matches && (removes || name.equalsIgnoreCase(component) || !SecretLoggers.contains(component));
        }

        private boolean matchesComponent(String component) {
            int length = name.length();
            return component.regionMatches(true, 0, name, 0, length)
                    && (component.length() == length || component.charAt(length) == '.');
        }

        // By hand, because a record's own methods take tens of milliseconds to link when a program starts.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Entry that
                    && name.equals(that.name)
                    && level == that.level
                    && removes == that.removes;
        }

        @Override
        public int hashCode() {
            return name.hashCode() * 31 + (removes ? ~level : level);
        }

        @Override
        public String toString() {
            String suffix = ":" + (level == Integer.MAX_VALUE ? -1 : level);
            return removes ? "-" + name + (level == 0 ? "" : suffix) : name + suffix;
        }
    }

    private final List<Entry> entries;

    public Filter(List<Entry> entries) {
        this.entries = List.copyOf(entries);
    }

    /** Reads a filter, and throws {@link IllegalArgumentException} if anything in it is bad. */
    public static Filter parse(String text) {
        List<String> problems = new ArrayList<>();
        Filter filter = parse(text, problems);
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException(String.join("; ", problems));
        }
        return filter;
    }

    /** Reads what it can of a filter, and adds a sentence to {@code problems} for each bad entry. */
    public static Filter parse(String text, List<String> problems) {
        return FilterGrammar.parse(text, problems);
    }

    /** Reads a level, or returns {@link #NONE} if the text is none. */
    public static int parseLevel(String text) {
        return FilterGrammar.number(text.strip());
    }

    public List<Entry> entries() {
        return entries;
    }

    /** Returns the highest level selected for this component and type, or {@link #NONE}. */
    public int threshold(String component, String type) {
        int selected = NONE;
        int allowed = Integer.MAX_VALUE;
        for (Entry entry : entries) {
            if (entry.matches(component, type)) {
                if (entry.removes()) {
                    allowed = Math.min(allowed, entry.level() - 1);
                } else {
                    selected = Math.max(selected, entry.level());
                }
            }
        }
        return Math.min(selected, allowed);
    }

    /** Returns the level of the first entry that selects this message, or {@link #NONE}. */
    public int realLevel(String component, String type, int level) {
        int real = NONE;
        for (Entry entry : entries) {
            if (entry.matches(component, type)) {
                if (entry.removes() && level >= entry.level()) {
                    return NONE;
                }
                if (!entry.removes() && real == NONE && level <= entry.level()) {
                    real = entry.level();
                }
            }
        }
        return real;
    }

    /** Whether an entry removes the whole component, whatever the type. */
    boolean removes(String component) {
        return entries.stream()
                .anyMatch(entry -> entry.removes() && entry.level() <= 1 && entry.matches(component, ""));
    }

    /** Returns the highest level that any entry selects, or {@link #NONE}. */
    public int highestLevel() {
        int highest = NONE;
        for (Entry entry : entries) {
            if (!entry.removes()) {
                highest = Math.max(highest, entry.level());
            }
        }
        return highest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Filter that && entries.equals(that.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    /** Returns text that {@link #parse} reads as this filter. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",").setEmptyValue("0");
        for (Entry entry : entries) {
            text.add(entry.toString());
        }
        return text.toString();
    }
}
