package dev.odbg.hold;

import dev.odbg.argument.Arguments;
import dev.odbg.argument.Texts;
import dev.odbg.destination.Message;
import dev.odbg.events.message.Held;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message that has been read out of its ring.
 *
 * @param said a template, or the {@link Message} of anything else
 */
record HeldMessage(HoldDestination from, long nanoTime, Place place, Object said, List<@Nullable Object> arguments) {
    /** {@code epochOffset} turns {@link System#nanoTime} into the time since the epoch. */
    Message toMessage(long epochOffset) {
        Held held = held(epochOffset);
        return said instanceof Message whole
                ? new Message(whole.body(), place.context(), place.scope(), whole.spanNanos(), null, held)
                : new Message(
                        Arguments.content((String) said, arguments.toArray(), arguments.size(), Texts.IN_FULL),
                        place.context(),
                        place.scope(),
                        -1,
                        null,
                        held);
    }

    Held held(long epochOffset) {
        return new Held(nanoTime + epochOffset, place.threadId(), place.threadName());
    }
}
