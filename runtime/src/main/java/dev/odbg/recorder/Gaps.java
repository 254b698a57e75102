package dev.odbg.recorder;

import static java.util.Objects.requireNonNull;

import dev.odbg.destination.JfrWriter;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The times at which odbg's own recording took nothing. */
final class Gaps {
    private record Open(Instant since, String cause) {
        String until(Object end) {
            return "nothing was recorded from " + since + " to " + end + " (" + cause + ")";
        }
    }

    private final List<String> closed = new CopyOnWriteArrayList<>();
    private volatile @Nullable Open open;

    boolean isOpen() {
        return open != null;
    }

    void open(String cause) {
        open = new Open(Instant.now(), cause);
    }

    /** Names the gap in the recording first, so that this stands before every message that follows it. */
    void close() {
        String sentence = requireNonNull(open).until(Instant.now());
        JfrWriter.note(sentence);
        closed.add(sentence);
        open = null;
    }

    List<String> sentences() {
        return Stream.concat(closed.stream(), Stream.ofNullable(open).map(gap -> gap.until("now")))
                .toList();
    }
}
