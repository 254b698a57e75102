package dev.odbg.recording;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.filter.StandardType;
import dev.odbg.events.text.Form;
import dev.odbg.events.text.FormField;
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
        note(sentence);
        closed.add(sentence);
        open = null;
    }

    List<String> sentences() {
        return Stream.concat(closed.stream(), Stream.ofNullable(open).map(gap -> gap.until("now")))
                .toList();
    }

    /** Writes a warning into the running recordings alone. */
    static void note(String text) {
        String form = FormField.of(Form.of(Form.Kind.WARNING), false, null).encode();
        TypeSlot.of(StandardType.WARNING.typeName())
                .writer()
                .write(1, "odbg", text, null, null, null, null, form, null);
    }
}
