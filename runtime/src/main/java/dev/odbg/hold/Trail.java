package dev.odbg.hold;

import dev.odbg.events.message.Context;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The held messages of one request. The thread that wrote the first has a ring to itself, and needs no lock. All other
 * threads share a second ring, under this object's lock.
 */
final class Trail {
    static final int MOST_MESSAGES = 500;

    /** What was taken out of a trail, oldest first, and how many messages came before that. */
    record Taken(List<HeldMessage> messages, long lacking) {}

    final long ownerId;

    /** Null if the request is a scope. */
    final @Nullable ThreadState owner;

    /** Null unless the request is a trace. */
    final @Nullable String traceId;

    /** Null unless the request is a scope. It changes when the owner's next scope takes the trail over. */
    volatile @Nullable WatchedScope scope;

    /** The last other thread that joined a trace. */
    volatile @Nullable ThreadState guest;

    private final Ring own;
    private Ring guests = Ring.UNUSED;

    private static volatile @Nullable HoldDestination latestOfAll;
    private volatile @Nullable HoldDestination latest;

    Trail(long ownerId, @Nullable ThreadState owner, @Nullable String traceId, long lacking) {
        this.own = new Ring(lacking);
        this.owner = owner;
        this.ownerId = ownerId;
        this.traceId = traceId;
    }

    @SuppressWarnings("deprecation")
    void add(
            long time,
            HoldDestination from,
            Object said,
            @Nullable String path,
            Context context,
            int count,
            long textBytes,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits) {
        if (Thread.currentThread().getId() == ownerId) {
            if (own.add(time, from, said, path, context, count, textBytes, a, aBits, b, bBits, c, cBits, d, dBits)) {
                makeRoom(own, from);
            }
            return;
        }
        synchronized (this) {
            if (guests == Ring.UNUSED) {
                guests = new Ring(0);
            }
            if (guests.add(time, from, said, path, context, count, textBytes, a, aBits, b, bBits, c, cBits, d, dBits)) {
                makeRoom(guests, from);
            }
        }
    }

    /** Whether some thread may still be at work on the request. */
    boolean isInUse() {
        WatchedScope watched = scope;
        ThreadState other = guest;
        return watched != null
                ? watched.isInUse()
                : (owner != null && owner.isIn(this)) || (other != null && other.isIn(this));
    }

    synchronized boolean hasMessages() {
        return own.hasMessages() || guests.hasMessages();
    }

    synchronized long bytes() {
        return own.charged() + guests.charged();
    }

    synchronized long lastTime() {
        return guests.charged() > 0 && (own.charged() == 0 || guests.lastTime() - own.lastTime() > 0)
                ? guests.lastTime()
                : own.lastTime();
    }

    /** Returns where a word about missing messages goes: where some message of this trail, or else of another, was to go. */
    @Nullable
    HoldDestination latest() {
        HoldDestination known = latest;
        return known == null ? latestOfAll : known;
    }

    /** Keeps the newest messages that fit, which with 0 is none. */
    synchronized void shrink(long most) {
        long total = bytes();
        if (total > most) {
            long forOwn = most * own.charged() / total;
            HeldMemory.charge(this, own.shrink(forOwn) + guests.shrink(most - forOwn));
        }
    }

    /** Gives up the messages, and keeps their memory for the next scope of the same thread. */
    synchronized void passTo(WatchedScope next) {
        own.settle();
        guests.settle();
        scope = next;
    }

    /** Takes the newest messages, with none missing between them. */
    synchronized Taken take() {
        Deque<HeldMessage> owns = new ArrayDeque<>();
        Deque<HeldMessage> others = new ArrayDeque<>();
        long ownLacking = own.takeInto(owns);
        long othersLacking = guests.takeInto(others);
        Deque<HeldMessage> tail = new ArrayDeque<>();
        // Before the oldest message that a ring has kept, any of those that it has lost may have come.
        while (tail.size() < MOST_MESSAGES
                && !(owns.isEmpty() && others.isEmpty())
                && !(owns.isEmpty() && ownLacking > 0)
                && !(others.isEmpty() && othersLacking > 0)) {
            boolean ownIsLater = others.isEmpty()
                    || (!owns.isEmpty()
                            && owns.getLast().nanoTime() - others.getLast().nanoTime() > 0);
            tail.addFirst((ownIsLater ? owns : others).removeLast());
        }
        return new Taken(List.copyOf(tail), ownLacking + othersLacking + owns.size() + others.size());
    }

    private void makeRoom(Ring ring, HoldDestination from) {
        latest = from;
        if (latestOfAll == null) {
            latestOfAll = from;
        }
        synchronized (this) {
            HeldMemory.charge(this, ring.makeRoom(HeldMemory.share()));
        }
        HeldMemory.sweepIfFull();
    }
}
