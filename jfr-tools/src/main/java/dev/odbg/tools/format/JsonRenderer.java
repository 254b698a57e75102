package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ThreadNames;
import dev.odbg.tools.select.Line;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object a line. */
final class JsonRenderer implements Format.Renderer {
    private static final JsonField TIME = new JsonField("time");
    private static final JsonField TYPE = new JsonField("type");
    private static final JsonField SEVERITY = new JsonField("severity");

    private static final int MOST_HEADS = 1024;
    private static final int LONGEST_HEAD = 512;

    /** The fields between time and text. A record's own hashCode and equals are slow unless the JIT inlines them. */
    private record Head(String thread, long threadId, String component, String type, int level, String severity) {
        @Override
        public int hashCode() {
            return ((Long.hashCode(threadId) * 31 + component.hashCode()) * 31 + type.hashCode()) * 31
                    + level
                    + thread.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Head that
                    && threadId == that.threadId
                    && level == that.level
                    && component.equals(that.component)
                    && type.equals(that.type)
                    && thread.equals(that.thread)
                    && severity.equals(that.severity);
        }
    }

    private final Map<Head, byte[]> heads = new HashMap<>();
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
        write(generator, line, out);
        generator.flush();
        out.write('\n');
    }

    private void write(JsonGenerator json, Line line, RecordBuffer out) throws IOException {
        Message message = line.message();
        json.writeStartObject();
        TIME.write(json, times.format(message.writtenAt()));
        writeHead(
                json,
                new Head(
                        threads.of(message),
                        message.threadId(),
                        message.component(),
                        message.type(),
                        message.level(),
                        message.severity()),
                out);
        JsonField.TEXT.write(json, line.text());
        message.body().accept(new BodyJson(json, true), line);
        Json.optionalFields(json, message);
        json.writeEndObject();
    }

    /** These fields are a third of a line, and most messages repeat those of an earlier one. */
    private void writeHead(JsonGenerator json, Head head, RecordBuffer out) throws IOException {
        json.flush();
        byte[] known = heads.get(head);
        if (known != null) {
            out.write(known, 0, known.length);
            return;
        }
        int start = out.size();
        JsonField.PID.write(json, context.pid());
        JsonField.THREAD.write(json, head.thread);
        JsonField.THREAD_ID.write(json, head.threadId);
        JsonField.COMPONENT.write(json, head.component);
        TYPE.write(json, head.type);
        JsonField.LEVEL.write(json, head.level);
        SEVERITY.write(json, head.severity);
        json.flush();
        if (heads.size() == MOST_HEADS) {
            heads.clear();
        }
        if (out.size() - start <= LONGEST_HEAD) {
            heads.put(head, Arrays.copyOfRange(out.array(), start, out.size()));
        }
    }
}
