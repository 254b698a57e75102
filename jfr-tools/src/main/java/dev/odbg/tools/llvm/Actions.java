package dev.odbg.tools.llvm;

import dev.odbg.events.message.OffloadAction;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what the lines of one log did, where that takes earlier lines: LLVM says some things twice, and some wrongly. */
final class Actions {
    private static final int SLOT_BITS = 12;
    private static final int MOST_KERNELS = 10_000;

    private final LineText texts = new LineText();

    /** Recent ranges, by the distance from host to device address, which all parts of a range share. */
    private final OffloadAction.@Nullable Range[] ranges = new OffloadAction.Range[1 << SLOT_BITS];

    private final Set<String> launched = new HashSet<>();
    private boolean swapsAddresses;
    private boolean saysCopying;
    private OffloadAction.@Nullable Copy lastMoved;

    /** Returns null for a text that is no action, or repeats one. */
    @Nullable
    OffloadAction of(String text, @Nullable String nextLine) {
        OffloadAction action = texts.action(text);
        if (action instanceof OffloadAction.Copy copy) {
            return text.startsWith(LineText.MOVING) ? moving(copy, nextLine) : copying(copy);
        }
        if (action instanceof OffloadAction.EntryCreated entry) {
            ranges[slot(entry.hostAddress(), entry.deviceAddress())] = entry;
        } else if (action instanceof OffloadAction.Launch launch) {
            // AMD's kernel trace follows the launch line when both are on.
            if (text.startsWith(LineText.KERNEL_TRACE)) {
                return launched.contains(launch.kernel()) ? null : launch;
            }
            if (launched.size() == MOST_KERNELS) {
                launched.clear();
            }
            launched.add(launch.kernel());
        }
        return action;
    }

    /** A debug line says "Moving" of each copy. With the info flag, a "Copying" line follows, which has the name too. */
    private @Nullable OffloadAction moving(OffloadAction.Copy copy, @Nullable String nextLine) {
        String name = remember(copy).name();
        if (saysCopying || (nextLine != null && nextLine.contains(LineText.COPYING) && nextLine.contains("Ptr="))) {
            return null;
        }
        lastMoved = copy;
        return new OffloadAction.Copy(copy.toDevice(), copy.hostAddress(), copy.deviceAddress(), copy.size(), name);
    }

    private @Nullable OffloadAction copying(OffloadAction.Copy said) {
        OffloadAction.Copy copy = said.toDevice() ? said : unswapped(said);
        if (copy.toDevice()) {
            remember(copy);
        }
        boolean counted = !saysCopying
                && lastMoved != null
                && lastMoved.toDevice() == copy.toDevice()
                && lastMoved.hostAddress() == copy.hostAddress();
        saysCopying = true;
        return counted ? null : copy;
    }

    /** Some versions before March 2024 swap the addresses of a copy to the host. A range that is known tells which. */
    private OffloadAction.Copy unswapped(OffloadAction.Copy copy) {
        if (known(copy.hostAddress(), copy.deviceAddress()) != null) {
            swapsAddresses = false;
        } else if (known(copy.deviceAddress(), copy.hostAddress()) != null) {
            swapsAddresses = true;
        }
        return swapsAddresses
                ? new OffloadAction.Copy(
                        false,
                        /* hostAddress= */ copy.deviceAddress(),
                        /* deviceAddress= */ copy.hostAddress(),
                        copy.size(),
                        copy.name())
                : copy;
    }

    /** Returns the known range that the copy is a part of, or else the copy. */
    private OffloadAction.Range remember(OffloadAction.Copy copy) {
        OffloadAction.Range known = known(copy.hostAddress(), copy.deviceAddress());
        if (known != null) {
            return known;
        }
        ranges[slot(copy.hostAddress(), copy.deviceAddress())] = copy;
        return copy;
    }

    private OffloadAction.@Nullable Range known(long host, long device) {
        OffloadAction.Range range = ranges[slot(host, device)];
        if (range == null) {
            return null;
        }
        long offset = host - range.hostAddress();
        return offset == device - range.deviceAddress() && offset >= 0 && offset < range.size() ? range : null;
    }

    private static int slot(long host, long device) {
        return (int) (((device - host) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    }
}
