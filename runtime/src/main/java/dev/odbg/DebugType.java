package dev.odbg;

import dev.odbg.events.message.StandardType;

/** The built-in debug types. Any other name is a type too: see {@link DebugComponent#channel(String)}. */
public enum DebugType {
    DEFAULT,
    INIT,
    MAPPING,
    KERNEL,
    DATA_TRANSFER,
    SYNC,
    DEINIT,
    ERROR,
    KERNEL_ARGS,
    MAPPING_EXISTS,
    DUMP_TABLE,
    MAPPING_CHANGED,
    PLUGIN_KERNEL,
    EMPTY_MAPPING,
    DEVICE,
    INTERFACE,
    ALLOC,
    TOOL,
    MODULE,
    INTEROP,
    WARNING,
    LOG;

    /** Returns the name that filters and events use, such as {@code DataTransfer}. */
    public String typeName() {
        return StandardType.valueOf(name()).typeName();
    }
}
