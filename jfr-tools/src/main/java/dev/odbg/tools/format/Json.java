package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.odbg.events.message.Form;
import dev.odbg.tools.decode.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** The generator and the fields that the JSON formats share. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            // Perfetto refuses a file with an emoji as two escapes.
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build()
            .setRootValueSeparator(null);

    private static final JsonField SCOPE = new JsonField("scope");

    private Json() {}

    public static JsonGenerator generator(OutputStream out, Style style) throws IOException {
        // A terminal also acts on some characters above ASCII.
        return new WellFormedJson(FACTORY.createGenerator(out).setHighestNonEscapedChar(style.escapes() ? '~' : 0));
    }

    /** Writes a value made of maps, lists and scalars. */
    public static void write(JsonGenerator json, Object value) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    /** Writes the fields that only some messages have. */
    static void optionalFields(JsonGenerator json, Message message) throws IOException {
        Form form = message.form();
        if (form.kind() != Form.Kind.DEBUG) {
            json.writeStringField("kind", form.kind().word());
        }
        if (form.kind() == Form.Kind.INFO) {
            json.writeNumberField("flags", form.flags());
            json.writeNumberField("device", form.number());
        } else if (form.kind() == Form.Kind.FATAL) {
            json.writeNumberField("code", form.number());
        }
        if (message.duration().isPresent()) {
            json.writeNumberField("durationNanos", message.duration().getAsLong());
        }
        if (message.scope() != null) {
            SCOPE.write(json, message.scope());
        }
        if (message.wasHeld()) {
            json.writeBooleanField("held", true);
        }
        pairs(json, "mdc", message.field().context().mdc());
        pairs(json, "keyValues", message.field().context().keyValues());
        if (message.stack() != null) {
            json.writeArrayFieldStart("stackTrace");
            for (String frame : message.frames()) {
                json.writeString(frame);
            }
            json.writeEndArray();
        }
    }

    private static void pairs(JsonGenerator json, String name, Map<String, String> pairs) throws IOException {
        if (!pairs.isEmpty()) {
            json.writeObjectFieldStart(name);
            for (Map.Entry<String, String> pair : pairs.entrySet()) {
                json.writeStringField(pair.getKey(), pair.getValue());
            }
            json.writeEndObject();
        }
    }
}
