package dev.odbg.tools.analysis.source;

import dev.odbg.tools.analysis.offload.Step;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.Wait;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Events that can be read more than once. Each method may give more events than it is asked for. */
public interface EventSource {
    /**
     * Gives the messages and scopes that the user has selected, and no others.
     *
     * @param deviceWork gets what {@code Step.of} makes of those messages, in time order
     */
    Circumstances readSelected(Function<Origin, Part> parts, Consumer<Step> deviceWork)
            throws IOException, InterruptedException;

    /** Gives the errors and scopes that the user has selected, and perhaps other selected messages. */
    default void readFailures(Function<Origin, Part> parts) throws IOException, InterruptedException {
        readSelected(parts, step -> {});
    }

    /**
     * Gives the messages of these periods, selected or not.
     *
     * @param requests the outermost scopes whose messages are wanted
     * @param unscoped whether the messages without a scope are
     */
    void readAround(List<Period> periods, Set<String> requests, boolean unscoped, Function<Origin, Part> parts)
            throws InterruptedException;

    /** Gives the messages of the part that lies so many before each period, if {@link #readAround} has not. */
    default void readEarlier(List<Period> periods, int partsBack, Function<Origin, Part> parts)
            throws InterruptedException {}

    /** Gives the waits of these periods, on the calling thread. */
    void readWaits(List<Period> periods, BiConsumer<ProcessId, Wait> waits) throws InterruptedException;

    /** Returns the pauses for garbage collection in the selected time, and in these periods. */
    Map<ProcessId, List<Period>> pauses(List<Period> periods) throws InterruptedException;
}
