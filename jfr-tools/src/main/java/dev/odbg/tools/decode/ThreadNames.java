package dev.odbg.tools.decode;

import dev.odbg.events.message.Held;
import dev.odbg.events.message.LongForm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openjdk.jmc.common.IMCThread;

/**
 * The names that threads had when they wrote the messages of one chunk. JFR keeps one name for a thread, so odbg records
 * each rename as an event, which can stand anywhere in the chunk. The first parse therefore gives JFR's names and
 * collects the events. Only if one of them differs is the chunk parsed again.
 */
public final class ThreadNames {
    private record Rename(long thread, long time, String name) {}

    private final List<Rename> renames = new ArrayList<>();

    /** The threads that had a message before any event with their name. */
    private final Set<Long> unexplained = new HashSet<>();

    private boolean differFromJfr;
    private boolean complete;

    ThreadNames() {}

    /** Returns the name, which is empty for a virtual thread that was given none. */
    public String of(Message message) {
        Held held = message.field().held();
        if (held != null) {
            return held.threadName();
        }
        int index = complete ? latest(message.threadId(), message.time()) : -1;
        if (index >= 0) {
            return renames.get(index).name();
        }
        String name = JavaThread.nameOf(message.thread());
        if (complete && !name.isEmpty()) {
            unexplained.add(message.threadId());
        }
        return name;
    }

    /** Returns the name or, without one, the id. */
    public String label(Message message) {
        return LongForm.threadLabel(of(message), message.threadId());
    }

    void add(IMCThread thread, long time, String name) {
        if (!complete) {
            renames.add(new Rename(Message.idOf(thread), time, name));
            differFromJfr |= !name.equals(JavaThread.nameOf(thread));
        }
    }

    /** Ends the first parse, and returns whether the names that it gave were right. */
    boolean finish() {
        if (differFromJfr) {
            sort();
            complete = true;
        }
        return !differFromJfr;
    }

    /** Whether the first parse has found names that JFR lacks. */
    boolean hasRenames() {
        return complete;
    }

    /** Whether a later parse gave a message JFR's name, for want of an event. */
    boolean hasUnexplained() {
        return !unexplained.isEmpty();
    }

    /**
     * Chunks can end between a thread's renaming and its message. Give the nearest chunk first.
     *
     * @return whether it explains a message that had JFR's name
     */
    boolean inherit(ThreadNames ofEarlierChunk) {
        ofEarlierChunk.sort();
        Map<Long, String> last = new HashMap<>();
        ofEarlierChunk.renames.forEach(rename -> last.put(rename.thread(), rename.name()));
        last.keySet().removeIf(thread -> latest(thread, Long.MIN_VALUE) >= 0);
        // The clocks of two chunks can disagree by more than lies between two events.
        last.forEach((thread, name) -> renames.add(new Rename(thread, Long.MIN_VALUE, name)));
        sort();
        return unexplained.removeAll(last.keySet());
    }

    private void sort() {
        renames.sort(Comparator.comparingLong(Rename::thread).thenComparingLong(Rename::time));
    }

    /** Returns the index of the thread's last rename up to this time, or -1. */
    private int latest(long thread, long time) {
        int low = 0;
        for (int high = renames.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            Rename rename = renames.get(middle);
            if (rename.thread() < thread || (rename.thread() == thread && rename.time() <= time)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low > 0 && renames.get(low - 1).thread() == thread ? low - 1 : -1;
    }
}
