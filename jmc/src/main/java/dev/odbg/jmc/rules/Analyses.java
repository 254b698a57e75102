package dev.odbg.jmc.rules;

import dev.odbg.events.settings.EventNames;
import dev.odbg.jmc.items.LoadedEvents;
import dev.odbg.tools.analysis.Analysis;
import dev.odbg.tools.analysis.Diagnosis;
import dev.odbg.tools.decode.RecordingFacts;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.item.IItem;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.IItemIterable;
import org.openjdk.jmc.common.item.IMemberAccessor;
import org.openjdk.jmc.common.item.IType;
import org.openjdk.jmc.common.unit.IQuantity;
import org.openjdk.jmc.flightrecorder.JfrAttributes;

/**
 * Runs the analysis once for all rules. The desktop program wraps the same events in a new collection for each rule, so
 * a recording is known by one of its event types, which no other recording shares, and by a hash of its events.
 */
final class Analyses {
    /** The rules cannot say anything about this recording. The message says why. */
    static final class NotApplicable extends Exception {
        private static final long serialVersionUID = 1;

        NotApplicable(String reason) {
            super(reason);
        }
    }

    private static final List<Entry> ENTRIES = new ArrayList<>();

    private Analyses() {}

    static Analysed of(IItemCollection items) throws NotApplicable, IOException, InterruptedException {
        IType<IItem> type = items.stream()
                .filter(events -> isOwn(events) && events.hasItems())
                .map(IItemIterable::getType)
                .findFirst()
                .orElseThrow(() -> new NotApplicable("The recording has no events of odbg's."));
        return entry(type, hash(items)).analyse(items);
    }

    private static synchronized Entry entry(IType<IItem> type, long hash) {
        ENTRIES.removeIf(entry -> entry.type.refersTo(null));
        for (Entry entry : ENTRIES) {
            if (entry.type.refersTo(type) && entry.hash == hash) {
                return entry;
            }
        }
        Entry entry = new Entry(type, hash);
        ENTRIES.add(entry);
        return entry;
    }

    /** Tells a recording from a selection of its events. */
    private static long hash(IItemCollection items) {
        long hash = 0;
        for (IItemIterable events : items) {
            hash = 31 * hash + events.getItemCount();
            IMemberAccessor<IQuantity, IItem> start = JfrAttributes.START_TIME.getAccessor(events.getType());
            if (isOwn(events) && start != null) {
                for (IItem event : events) {
                    hash = 31 * hash + start.getMember(event).longValue();
                }
            }
        }
        return hash;
    }

    private static boolean isOwn(IItemIterable events) {
        return events.getType().getIdentifier().startsWith(EventNames.PREFIX);
    }

    /** It keeps no event alive. If one rule is cancelled, the next starts over. */
    private static final class Entry {
        final WeakReference<IType<IItem>> type;
        final long hash;
        private final ReentrantLock lock = new ReentrantLock();
        private @Nullable Analysed result;

        Entry(IType<IItem> type, long hash) {
            this.type = new WeakReference<>(type);
            this.hash = hash;
        }

        Analysed analyse(IItemCollection items) throws NotApplicable, IOException, InterruptedException {
            lock.lockInterruptibly();
            try {
                if (result == null) {
                    LoadedEvents events = new LoadedEvents(items);
                    if (events.isTooNew()) {
                        throw new NotApplicable(
                                "A newer odbg made this recording. Upgrade odbg-jmc.jar to analyse it.");
                    }
                    Diagnosis found = Analysis.run(events, Verdict.MOST_OF_A_SORT);
                    RecordingFacts facts = events.facts();
                    result = new Analysed(found, facts.losses(), facts.omissions(), events.unreadable());
                }
                return result;
            } finally {
                lock.unlock();
            }
        }
    }
}
