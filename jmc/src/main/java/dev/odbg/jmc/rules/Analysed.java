package dev.odbg.jmc.rules;

import dev.odbg.tools.analysis.Diagnosis;
import java.util.List;

/**
 * All that the rules present.
 *
 * @param dropped a sentence, if JFR dropped events
 * @param gaps a sentence for each time between two chunks of a process
 * @param unreadable how many events are damaged
 */
record Analysed(Diagnosis found, List<String> dropped, List<String> gaps, long unreadable) {}
