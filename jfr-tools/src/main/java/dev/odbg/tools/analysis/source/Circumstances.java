package dev.odbg.tools.analysis.source;

import dev.odbg.events.filter.Selection;
import java.util.Collection;

/**
 * How events were recorded and read.
 *
 * @param whole whether they reach back to each program's start, and none is lost or left out by a query
 * @param selections all that were in force at some time
 * @param held what was held at any time, of which only the releases were recorded
 */
public record Circumstances(boolean whole, Collection<Selection> selections, Selection held) {}
