package dev.odbg.tools.analysis.source;

import dev.odbg.tools.decode.EventHandler;
import java.util.function.Consumer;

/**
 * Takes some of the events of one process, in any order. Several parts can be filled at once, each by its own thread.
 *
 * @param onEnd runs on the analysis' thread, unless the part is dropped and read again. Asking its origin costs
 *     nothing, whereas asking the one that the part began with can cost that second reading.
 */
public record Part(EventHandler events, Consumer<Origin> onEnd) {}
