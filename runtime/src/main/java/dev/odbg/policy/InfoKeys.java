package dev.odbg.policy;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.InfoMask;

/**
 * The two ways to select an info line, as the bits of one gate: the low 32 are the mask, the next seven say that a
 * filter selects that flag's type, and the one after those says so of the type {@code default}.
 */
public final class InfoKeys {
    private static final long DEFAULT_TYPE = 1L << 39;
    private static final long ALL_TYPES = 0xffL << 32;

    private InfoKeys() {}

    /** Returns the bits of which any one switches a line with these flags on. */
    public static long of(int flags) {
        long mask = Integer.toUnsignedLong(flags);
        return mask | (InfoMask.isNamedFlag(flags) ? mask << 32 : DEFAULT_TYPE);
    }

    public static long inComponent(Selection selection, String component) {
        long keys = Integer.toUnsignedLong(selection.infoMask());
        for (int bit = 0; bit <= InfoMask.FLAG_TYPES.size(); bit++) {
            if (selection.threshold(component, InfoMask.typeOf(1 << bit).typeName()) >= 1) {
                keys |= 1L << (32 + bit);
            }
        }
        return keys;
    }

    static long inAnyComponent(Selection selection) {
        return Integer.toUnsignedLong(selection.infoMask()) | (selection.highestLevel() >= 1 ? ALL_TYPES : 0);
    }
}
