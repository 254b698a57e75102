package dev.odbg.events.schema;

/** The descriptions of fields that several events have. */
final class Fields {
    static final String FORM = "What makes this more than a plain debug line, such as being a warning";
    static final String SCOPE = "The id of the request or task that the thread was working on";
    static final String TYPE = "The debug type: what the message is about";

    private Fields() {}
}
