package dev.odbg.hold;

import dev.odbg.events.message.Context;
import java.lang.invoke.VarHandle;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The newest messages that were written to one side of a {@link Trail}. One thread at a time adds, with no lock; all else
 * is done under the trail's.
 */
final class Ring {
    private static final int FEWEST_SLOTS = 4;
    private static final int MOST_SLOTS = 512;
    private static final int GROWTH = 4;

    /** Stands for a ring that no one has written to, and is never written to. */
    static final Ring UNUSED = new Ring(0);

    private volatile @Nullable Slots slots;

    /** The number of the last message. Another thread may see it late, which only leaves that message for later. */
    private long last;

    /** The number of the last message that was released or given up. */
    private long settled;

    /** The writer calls {@link #makeRoom} after this message, or when the slots use more than was charged. */
    private long roomUntil;

    private long charged;
    private long lastTime;
    private @Nullable Place place;

    /** Starts as if so many messages had been lost. */
    Ring(long lacking) {
        last = lacking;
    }

    /** Returns whether {@link #makeRoom} is due. */
    @SuppressWarnings("deprecation")
    boolean add(
            long time,
            HoldDestination from,
            Object said,
            @Nullable String scope,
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
        Slots into = slots;
        if (into == null) {
            into = new Slots(FEWEST_SLOTS);
            slots = into;
        }
        Thread thread = Thread.currentThread();
        Place here = place;
        long bytes = textBytes;
        if (here == null || !here.is(thread.getId(), thread.getName(), scope, context)) {
            here = new Place(thread.getId(), thread.getName(), scope, context);
            place = here;
            bytes += here.bytes();
        }
        long number = last + 1;
        into.put(number, time, from, said, here, count, bytes, a, aBits, b, bBits, c, cBits, d, dBits);
        last = number;
        lastTime = time;
        return number >= roomUntil || into.used > charged;
    }

    /** Grows as the messages need, within {@code most} bytes. Returns by how many bytes the charge changed. */
    long makeRoom(long most) {
        Slots now = slots;
        if (now == null) {
            return 0;
        }
        int wanted = Math.min(now.capacity * GROWTH, MOST_SLOTS);
        boolean full = last - settled >= now.capacity;
        if (full
                && wanted > now.capacity
                && Slots.emptyBytes(wanted) + GROWTH * (now.used - Slots.emptyBytes(now.capacity)) <= most) {
            now = newest(now, wanted, most);
        } else if (now.used > most) {
            // With some to spare, or the next message would need this again.
            now = newest(now, now.capacity, most * 3 / 4);
        }
        slots = now;
        roomUntil = now.capacity == MOST_SLOTS
                ? Long.MAX_VALUE
                : (last - settled < now.capacity ? settled : last) + now.capacity;
        return charge(Math.max(now.used, Math.min(most, Math.max(charged, now.used + now.used / 4))));
    }

    /** Keeps the newest messages that fit into so many bytes. Returns by how many bytes the charge changed. */
    long shrink(long most) {
        Slots now = slots;
        if (now == null || charged <= most) {
            return 0;
        }
        slots = most == 0 ? null : newest(now, now.capacity, most);
        place = null;
        roomUntil = 0;
        return charge(most);
    }

    long charged() {
        return charged;
    }

    long lastTime() {
        return lastTime;
    }

    boolean hasMessages() {
        return last > settled;
    }

    /** Gives up the messages so far. */
    void settle() {
        settled = last;
    }

    /** Puts the messages that are still here in front of the list's, and returns how many came before them. */
    long takeInto(Deque<HeldMessage> messages) {
        Slots from = slots;
        long number = last;
        long before = settled;
        settled = number;
        VarHandle.loadLoadFence();
        for (HeldMessage message; number > before && from != null && (message = from.get(number)) != null; number--) {
            messages.addFirst(message);
        }
        return number - before;
    }

    private long charge(long bytes) {
        long change = bytes - charged;
        charged = bytes;
        return change;
    }

    /** A message that its writer adds meanwhile stays in the old slots, and later counts as lacking. */
    private Slots newest(Slots old, int mostSlots, long mostBytes) {
        long newest = last;
        int kept = 0;
        long text = 0;
        while (kept < mostSlots && newest - kept > settled) {
            long bytes = old.textBytes(newest - kept);
            if (bytes < 0 || Slots.emptyBytes(slotsFor(kept + 1)) + text + bytes > mostBytes) {
                break;
            }
            text += bytes;
            kept++;
        }
        Slots fresh = new Slots(mostSlots > old.capacity ? mostSlots : slotsFor(kept));
        for (int i = 0; i < kept; i++) {
            old.copyTo(fresh, newest - i);
        }
        return fresh;
    }

    private static int slotsFor(int messages) {
        return Math.max(FEWEST_SLOTS, Integer.highestOneBit(2 * messages - 1));
    }
}
