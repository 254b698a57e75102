package dev.odbg.events.schema;

/** An event that has its fields. This names no JFR class, so code that holds one loads without the {@code jdk.jfr} module. */
public interface Uncommitted {
    /** JFR's own method, which leaves itself out of the stack trace. */
    void commit();
}
