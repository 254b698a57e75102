package dev.odbg.events.control;

import dev.odbg.events.settings.EventNames;

/** How the {@code odbg} command and a running program talk: through recordings' settings and system properties. */
public final class Control {
    /** The system property that says a JVM has odbg. Its value is the version of this protocol. */
    public static final String PRESENT = "dev.odbg.control";

    public static final String VERSION = "1";

    /** Takes the version's place while shutdown hooks run, when JFR answers no command. */
    public static final String STOPPING = "stopping";

    /** The system property by which copies of odbg in one JVM know that one of them runs a recording. */
    public static final String OWN_RECORDING = "dev.odbg.recording";

    /** The program closes a recording this many milliseconds after its start. */
    public static final String EXPIRES = EventNames.FILTER + "#expires";

    /** And sooner, if the process with this id ends. */
    public static final String OWNER = EventNames.FILTER + "#owner";

    /** While such a recording runs, the property with this value as the end of its name holds a {@link Status}. */
    public static final String REPORT = EventNames.FILTER + "#report";

    /** The program releases all that it holds, and then sets the property that has this value as the end of its name. */
    public static final String RELEASE = EventNames.FILTER + "#release";

    public static final String REPORT_PROPERTY = "dev.odbg.status.";

    /** The name of the recording that the program runs for the command while no other is on disk. */
    public static final String TEMPORARY_RECORDING = "odbg-temporary";

    /** Where JFR writes its chunks. */
    public static final String REPOSITORY_PROPERTY = "jdk.jfr.repository";

    private Control() {}
}
