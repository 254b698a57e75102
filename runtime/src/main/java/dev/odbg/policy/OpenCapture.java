package dev.odbg.policy;

import dev.odbg.Capture;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** An open capture. */
public final class OpenCapture implements Capture {
    private final Selection selection;
    private final Queue<Message> messages = new ConcurrentLinkedQueue<>();

    private OpenCapture(Selection selection) {
        this.selection = selection;
    }

    public static OpenCapture open(Filter filter) {
        OpenCapture capture = new OpenCapture(Selection.of(filter, 0, false));
        Thresholds.changeCaptures(captures -> captures.add(capture));
        return capture;
    }

    public Selection selection() {
        return selection;
    }

    public void add(Message message) {
        messages.add(message);
    }

    @Override
    public List<Message> messages() {
        return List.copyOf(messages);
    }

    @Override
    public void close() {
        Thresholds.changeCaptures(captures -> captures.remove(this));
    }
}
