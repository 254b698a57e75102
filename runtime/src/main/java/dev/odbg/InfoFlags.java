package dev.odbg;

/** The bits of the info mask. An info line with exactly one of them has the {@link DebugType} of the same name. */
public final class InfoFlags {
    /** The arguments of a kernel that is entered. */
    public static final int KERNEL_ARGS = 0x01;

    /** An address was mapped already. */
    public static final int MAPPING_EXISTS = 0x02;

    /** The mapping table, after a kernel or a failure. */
    public static final int DUMP_TABLE = 0x04;

    /** A map entry was created or removed. */
    public static final int MAPPING_CHANGED = 0x08;

    /** A device plugin launched a kernel. */
    public static final int PLUGIN_KERNEL = 0x10;

    /** Data was copied to or from a device. */
    public static final int DATA_TRANSFER = 0x20;

    /** Data has no counterpart on the device. */
    public static final int EMPTY_MAPPING = 0x40;

    /** Every bit. */
    public static final int ALL = -1;

    private InfoFlags() {}
}
