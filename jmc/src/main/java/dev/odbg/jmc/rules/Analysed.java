package dev.odbg.jmc.rules;

import dev.odbg.tools.analysis.Diagnosis;
import java.util.List;

/**
 * All that the rules present.
 *
 * @param dropped a sentence, if JFR dropped events
 * @param omissions a sentence for each time of which a process has nothing, or only its failures
 * @param unreadable how many events are damaged
 */
record Analysed(Diagnosis found, List<String> dropped, List<String> omissions, long unreadable) {}
