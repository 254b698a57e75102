package dev.odbg.tools.analysis.statement;

import dev.odbg.events.message.Body;
import dev.odbg.events.message.Form;
import dev.odbg.tools.decode.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What odbg wrote about messages that it lost or did not keep, and about times in which it did not record. */
public final class LossNotes {
    /**
     * The repeats of a note.
     *
     * @param warning whether the loss was unplanned, rather than due to a limit on holding
     * @param text that of the last, since a count in it can be a running total
     */
    public record Note(boolean warning, long count, long last, String text) {
        private Note and(Note other) {
            Note later = other.last > last ? other : this;
            return new Note(warning, count + other.count, later.last, later.text);
        }
    }

    private final Map<String, Note> byTemplate = new HashMap<>();

    public void add(String template, Message message) {
        boolean warning = message.form().kind() == Form.Kind.WARNING;
        add(template, new Note(warning, 1, message.time(), message.text(Body.AS_RECORDED)));
    }

    public void addAll(LossNotes part) {
        part.byTemplate.forEach(this::add);
    }

    /** Returns the most frequent first. */
    public List<Note> notes() {
        return Ranking.largest(byTemplate, Note::count).map(Map.Entry::getValue).toList();
    }

    private void add(String template, Note note) {
        if (byTemplate.size() < Ranking.MOST || byTemplate.containsKey(template)) {
            byTemplate.merge(template, note, Note::and);
        }
    }
}
