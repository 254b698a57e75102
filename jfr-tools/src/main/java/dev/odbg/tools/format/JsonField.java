package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;

/** The name of a field that most messages have, encoded once. */
record JsonField(SerializableString name) {
    static final JsonField PID = new JsonField("pid");
    static final JsonField THREAD = new JsonField("thread");
    static final JsonField THREAD_ID = new JsonField("threadId");
    static final JsonField COMPONENT = new JsonField("component");
    static final JsonField LEVEL = new JsonField("level");
    static final JsonField TEXT = new JsonField("text");

    JsonField(String name) {
        this(new SerializedString(name));
    }

    void write(JsonGenerator json, String value) throws IOException {
        start(json).writeString(value);
    }

    void write(JsonGenerator json, long value) throws IOException {
        start(json).writeNumber(value);
    }

    /** Leaves the value to the caller. */
    JsonGenerator start(JsonGenerator json) throws IOException {
        json.writeFieldName(name);
        return json;
    }
}
