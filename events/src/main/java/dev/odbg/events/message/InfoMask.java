package dev.odbg.events.message;

import java.util.List;

/** The 32 bits that select info lines, and the debug type that goes with each. */
public final class InfoMask {
    /** The type of bit {@code i}. */
    public static final List<StandardType> FLAG_TYPES = List.of(
            StandardType.KERNEL_ARGS,
            StandardType.MAPPING_EXISTS,
            StandardType.DUMP_TABLE,
            StandardType.MAPPING_CHANGED,
            StandardType.PLUGIN_KERNEL,
            StandardType.DATA_TRANSFER,
            StandardType.EMPTY_MAPPING);

    private static final int NAMED_FLAGS = 0x7f;

    private InfoMask() {}

    /** Whether {@code flags} is exactly one of the seven flags. */
    public static boolean isNamedFlag(int flags) {
        return (flags & NAMED_FLAGS) != 0 && (flags & (flags - 1)) == 0;
    }

    public static StandardType typeOf(int flags) {
        return isNamedFlag(flags) ? FLAG_TYPES.get(Integer.numberOfTrailingZeros(flags)) : StandardType.DEFAULT;
    }

    /** Reads a mask, and throws {@link IllegalArgumentException} if the text is none. */
    public static int parse(String text) {
        String mask = text.strip();
        try {
            if (mask.equalsIgnoreCase("all")) {
                return -1;
            }
            if (mask.regionMatches(true, 0, "0x", 0, 2)) {
                return Integer.parseUnsignedInt(mask.substring(2), 16);
            }
            return mask.startsWith("-") ? Integer.parseInt(mask) : Integer.parseUnsignedInt(mask);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    "bad info mask '" + text + "': give 32 bits in decimal or 0x hex, or all", e);
        }
    }

    public static String format(int mask) {
        return mask == 0 ? "0" : "0x" + Integer.toHexString(mask);
    }
}
