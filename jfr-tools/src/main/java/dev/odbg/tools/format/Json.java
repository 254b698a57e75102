package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.Notation;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.tools.decode.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** The JSON that several outputs share. */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory().setRootValueSeparator(null);

    private Json() {}

    public static JsonGenerator generator(OutputStream out, Style style) throws IOException {
        // A terminal also acts on some characters above ASCII.
        return FACTORY.createGenerator(out).setHighestNonEscapedChar(style.escapes() ? '~' : 0);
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
        if (message.duration() >= 0) {
            json.writeNumberField("durationNanos", message.duration());
        }
        if (message.scope() != null) {
            json.writeStringField("scope", message.scope());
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

    /** Writes a typed event or traced call as one object, such as {@code "copy":{...}}, with the event's field names. */
    static void typedFields(JsonGenerator json, Object body) throws IOException {
        if (body instanceof ApiCall call) {
            json.writeObjectFieldStart("call");
            json.writeStringField("method", call.method());
            json.writeStringField("arguments", call.arguments());
            json.writeStringField("result", call.result());
            json.writeStringField("failure", call.failure());
        } else if (body instanceof OffloadAction.Launch launch) {
            json.writeObjectFieldStart("launch");
            json.writeStringField("kernel", launch.kernel());
            numbers(json, "blocks", launch.blocksX(), launch.blocksY(), launch.blocksZ());
            numbers(json, "threads", launch.threadsX(), launch.threadsY(), launch.threadsZ());
            json.writeStringField("mode", launch.mode());
            numbers(json, "blockBounds", launch.minBlocks(), launch.maxBlocks());
            numbers(json, "threadBounds", launch.minThreads(), launch.maxThreads());
            json.writeBooleanField("outOfBounds", launch.outOfBounds());
        } else if (body instanceof OffloadAction.Copy copy) {
            range(json, "copy", copy);
            json.writeBooleanField("toDevice", copy.toDevice());
        } else if (body instanceof OffloadAction.EntryCreated entry) {
            range(json, "mapEntryCreated", entry);
        } else if (body instanceof OffloadAction.EntryRemoved entry) {
            range(json, "mapEntryRemoved", entry);
        }
        json.writeEndObject();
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

    private static void numbers(JsonGenerator json, String name, int... values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }

    /** Addresses are text, because many readers of JSON lose the low bits of a large number. */
    private static void range(JsonGenerator json, String object, OffloadAction.Range range) throws IOException {
        json.writeObjectFieldStart(object);
        json.writeStringField("hostAddress", Notation.pointer(range.hostAddress()));
        json.writeStringField("deviceAddress", Notation.pointer(range.deviceAddress()));
        json.writeNumberField("size", range.size());
        json.writeStringField("name", range.name());
    }
}
