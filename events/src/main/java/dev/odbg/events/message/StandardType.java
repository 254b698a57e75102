package dev.odbg.events.message;

import org.jspecify.annotations.Nullable;

/** The debug types that odbg knows by name. */
public enum StandardType {
    DEFAULT("default", "Default", "no particular subject"),
    INIT("Init", "Init", "start-up of the runtime and its plugins"),
    MAPPING("Mapping", "Mapping", "mapping host memory to a device"),
    KERNEL("Kernel", "Kernel", "preparing and running kernels"),
    DATA_TRANSFER("DataTransfer", "Data Transfer", "copies between host and device"),
    SYNC("Sync", "Sync", "waiting for devices and queues"),
    DEINIT("Deinit", "Deinit", "shutting down"),
    ERROR("Error", "Error", "failures"),
    KERNEL_ARGS("KernelArgs", "Kernel Arguments", "the arguments that a kernel is given"),
    MAPPING_EXISTS("MappingExists", "Mapping Exists", "addresses that were already mapped"),
    DUMP_TABLE("DumpTable", "Dump Table", "the contents of the mapping table"),
    MAPPING_CHANGED("MappingChanged", "Mapping Changed", "changes to the mapping table"),
    PLUGIN_KERNEL("PluginKernel", "Plugin Kernel", "kernels, as the device plugin sees them"),
    EMPTY_MAPPING("EmptyMapping", "Empty Mapping", "data that has no counterpart on the device"),
    DEVICE("Device", "Device", "devices and their properties"),
    INTERFACE("Interface", "Interface", "calls of the runtime's entry points"),
    ALLOC("Alloc", "Alloc", "allocating and freeing memory"),
    TOOL("Tool", "Tool", "attached tools"),
    MODULE("Module", "Module", "loading device code"),
    INTEROP("Interop", "Interop", "working with other runtimes"),
    WARNING("Warning", "Warning", "things that may be wrong"),
    LOG("Log", "Log", "whatever a logging library was told");

    private static final StandardType[] ALL = values();

    private final String typeName;
    private final String label;
    private final String subject;

    StandardType(String typeName, String label, String subject) {
        this.typeName = typeName;
        this.label = label;
        this.subject = subject;
    }

    /** Returns the type with this name in any letter case, or null. */
    public static @Nullable StandardType named(String name) {
        for (StandardType type : ALL) {
            if (type.typeName.equalsIgnoreCase(name)) {
                return type;
            }
        }
        return null;
    }

    public String typeName() {
        return typeName;
    }

    public String label() {
        return label;
    }

    public String description() {
        return "Debug messages about " + subject;
    }
}
