package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.EndedSpan;
import dev.odbg.events.message.Notation;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.tools.select.Line;
import java.io.IOException;

/** Writes a body as JSON. A typed event or call is one object, such as {@code "copy":{...}}, with the event's fields. */
record BodyJson(JsonGenerator json, boolean withTemplates) implements Body.Visitor<Line, IOException> {
    private static final JsonField TEMPLATE = new JsonField("template");
    private static final JsonField ARGUMENTS = new JsonField("arguments");

    @Override
    public void content(Content content, Line line) throws IOException {
        if (withTemplates) {
            TEMPLATE.start(json);
            // A gated message was stored for the recording's level, which may not be the one that is shown.
            json.writeString(content.gates() == null ? content.message() : line.text());
            ARGUMENTS.start(json);
            json.writeStartArray();
            int count = content.arguments().size() - (content.thrown() ? 1 : 0);
            for (int i = 0; i < count; i++) {
                json.writeString(content.arguments().get(i));
            }
            json.writeEndArray();
            if (content.thrown()) {
                json.writeStringField("throwable", content.arguments().get(count));
            }
        }
    }

    @Override
    public void span(EndedSpan span, Line line) throws IOException {
        content(span.name(), line);
    }

    @Override
    public void call(ApiCall call, Line line) throws IOException {
        json.writeObjectFieldStart("call");
        json.writeStringField("method", call.method());
        json.writeStringField("arguments", call.arguments());
        json.writeStringField("result", call.result());
        json.writeStringField("failure", call.failure());
        json.writeEndObject();
    }

    @Override
    public void launch(OffloadAction.Launch launch, Line line) throws IOException {
        json.writeObjectFieldStart("launch");
        json.writeStringField("kernel", launch.kernel());
        numbers("blocks", launch.blocksX(), launch.blocksY(), launch.blocksZ());
        numbers("threads", launch.threadsX(), launch.threadsY(), launch.threadsZ());
        json.writeStringField("mode", launch.mode());
        numbers("blockBounds", launch.minBlocks(), launch.maxBlocks());
        numbers("threadBounds", launch.minThreads(), launch.maxThreads());
        json.writeBooleanField("outOfBounds", launch.outOfBounds());
        json.writeEndObject();
    }

    @Override
    public void copy(OffloadAction.Copy copy, Line line) throws IOException {
        startRange("copy", copy);
        json.writeBooleanField("toDevice", copy.toDevice());
        json.writeEndObject();
    }

    @Override
    public void mapEntry(OffloadAction.MapEntry entry, Line line) throws IOException {
        startRange(entry.isCreated() ? "mapEntryCreated" : "mapEntryRemoved", entry);
        json.writeEndObject();
    }

    private void numbers(String name, int... values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }

    /** Addresses are text, because many readers of JSON lose the low bits of a large number. */
    private void startRange(String object, OffloadAction.Range range) throws IOException {
        json.writeObjectFieldStart(object);
        json.writeStringField("hostAddress", Notation.pointer(range.hostAddress()));
        json.writeStringField("deviceAddress", Notation.pointer(range.deviceAddress()));
        json.writeNumberField("size", range.size());
        json.writeStringField("name", range.name());
    }
}
