package dev.odbg;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects, for a test, the messages that any thread writes while it is open. They are there when a statement returns. */
public interface Capture extends AutoCloseable {
    /**
     * One message.
     *
     * @param scope the ids of the scopes that it was written in, or null
     * @param classic its lines as they would print, each with its prefix
     */
    record Message(
            String component,
            String type,
            int level,
            String text,
            @Nullable String scope,
            String classic) {}

    /** Returns the messages so far. They stay after the capture has closed. */
    List<Message> messages();

    /** Returns the classic text of the messages so far. */
    default String text() {
        return messages().stream().map(Message::classic).collect(Collectors.joining());
    }

    @Override
    void close();
}
