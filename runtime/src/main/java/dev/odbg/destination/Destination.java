package dev.odbg.destination;

import dev.odbg.events.filter.Filter;
import org.jspecify.annotations.Nullable;

/** Takes the messages of one {@link Source}. Each is immutable. */
public interface Destination {
    /** Returns the level that the gates in a message see here, or {@link Filter#NONE} if nothing is taken. */
    int realLevel();

    void write(Message message);

    /** Writes the message and returns null, or returns an error for the caller to commit and close. */
    default @Nullable PendingError writeOrPrepare(Message message) {
        write(message);
        return null;
    }

    /** Returns the destination of one span or traced call that starts now, since JFR times those itself. */
    default Destination startClock() {
        return this;
    }

    /** Ends the time of what {@link #startClock} returned, ahead of its message. */
    default void stopClock() {}
}
