package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ThreadNames;
import dev.odbg.tools.select.Line;
import java.io.IOException;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** One JSON object a line. */
final class JsonRenderer implements Format.Renderer {
    private static final SerializableString TIME = new SerializedString("time");
    private static final SerializableString PID = new SerializedString("pid");
    private static final SerializableString THREAD = new SerializedString("thread");
    private static final SerializableString THREAD_ID = new SerializedString("threadId");
    private static final SerializableString COMPONENT = new SerializedString("component");
    private static final SerializableString TYPE = new SerializedString("type");
    private static final SerializableString LEVEL = new SerializedString("level");
    private static final SerializableString SEVERITY = new SerializedString("severity");
    private static final SerializableString TEXT = new SerializedString("text");

    private final Timestamps times = new Timestamps(ZoneOffset.UTC);
    private final Style style;
    private final ChunkContext context;
    private final ThreadNames threads;
    private @Nullable JsonGenerator generator;

    JsonRenderer(Style style, ChunkContext context) {
        this.style = style;
        this.context = context;
        this.threads = context.threadNames();
    }

    /** Every call must give the same {@code out}. */
    @Override
    public void render(Line line, RecordBuffer out) throws IOException {
        if (generator == null) {
            generator = Json.generator(out, style);
        }
        write(generator, line);
        generator.flush();
        out.write('\n');
    }

    private void write(JsonGenerator json, Line line) throws IOException {
        Message message = line.message();
        json.writeStartObject();
        text(json, TIME, times.format(message.writtenAt()));
        number(json, PID, context.pid());
        text(json, THREAD, threads.of(message));
        number(json, THREAD_ID, message.threadId());
        text(json, COMPONENT, message.component());
        text(json, TYPE, message.type());
        number(json, LEVEL, message.level());
        text(json, SEVERITY, message.severity());
        text(json, TEXT, line.text());
        message.body().accept(new BodyJson(json, true), line);
        Json.optionalFields(json, message);
        json.writeEndObject();
    }

    private static void text(JsonGenerator json, SerializableString name, String value) throws IOException {
        json.writeFieldName(name);
        json.writeString(value);
    }

    private static void number(JsonGenerator json, SerializableString name, long value) throws IOException {
        json.writeFieldName(name);
        json.writeNumber(value);
    }
}
