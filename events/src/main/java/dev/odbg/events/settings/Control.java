package dev.odbg.events.settings;

/** How the {@code odbg} command and a running program talk: through recordings' settings and system properties. */
public final class Control {
    /** The system property that says a JVM has odbg. Its value is the version of this protocol. */
    public static final String PRESENT = "dev.odbg.control";

    public static final String VERSION = "1";

    /** The program closes a recording this many milliseconds after its start. */
    public static final String EXPIRES = EventNames.FILTER + "#expires";

    /** And sooner, if the process with this id ends. */
    public static final String OWNER = EventNames.FILTER + "#owner";

    /** While such a recording runs, the property with this value as the end of its name holds a {@link Status}. */
    public static final String REPORT = EventNames.FILTER + "#report";

    public static final String REPORT_PROPERTY = "dev.odbg.status.";

    /** Where JFR writes its chunks. */
    public static final String REPOSITORY_PROPERTY = "jdk.jfr.repository";

    private Control() {}
}
