package dev.odbg.events.message;

/** The messages that odbg writes about other messages. Readers know them by component and template. */
public final class OwnMessages {
    public static final String COMPONENT = "odbg";

    /** Its arguments are the number, the component, the type with a colon and the level, and the template. */
    public static final String SKIPPED = "ODBG_RATE skipped {} of {} {} '{}'";

    /** Stands before a release. Its argument is the number. */
    public static final String LACKING = "earlier messages of this request that were not kept: {}";

    /** Stands before an error, or for a failed scope, in a storm, in place of its release. */
    public static final String WITHHELD = "no detail for this failure, whose like has had ten releases in this minute";

    private OwnMessages() {}
}
