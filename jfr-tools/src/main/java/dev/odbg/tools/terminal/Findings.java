package dev.odbg.tools.terminal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Notes and damage reports about the input. They print last, where they do not scroll away. */
public final class Findings {
    private static final int MOST_SHOWN = 50;

    private final Set<String> damage = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** Something is missing: the command ends with status 1. */
    public synchronized void damage(String sentence) {
        damage.add(sentence);
    }

    public synchronized void note(String sentence) {
        notes.add(sentence);
    }

    public synchronized List<String> damage() {
        return List.copyOf(damage);
    }

    /** Prints them all, and returns the exit status. */
    public synchronized int tell(Streams streams) {
        notes.stream().limit(MOST_SHOWN).forEach(streams::say);
        damage.stream().limit(MOST_SHOWN).forEach(streams::say);
        if (damage.size() > MOST_SHOWN) {
            streams.say("and " + (damage.size() - MOST_SHOWN) + " more damaged places");
        }
        return damage.isEmpty() ? 0 : 1;
    }
}
