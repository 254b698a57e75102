package dev.odbg.tools.page;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.EndedSpan;
import dev.odbg.events.message.Form;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ThreadNames;
import dev.odbg.tools.format.Json;
import dev.odbg.tools.format.RecordBuffer;
import dev.odbg.tools.format.Style;
import dev.odbg.tools.select.Line;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes rows of the messages of one chunk, and keeps them. */
final class Rows {
    /** The names of the values that rows share, as the script knows them. */
    static final List<String> COLUMNS = List.of("statement", "thread", "scope", "context", "stack");

    private static final int MOST_REMEMBERED = 4_096;
    private static final int MOST_WEIGHT_REMEMBERED = 2 << 20;

    /** About what a shared value takes of the heap, apart from its characters. */
    private static final int OVERHEAD = 80;

    private record Statement(String component, String type, int level, String severity, boolean held, String template) {
        Map<String, Object> json() {
            return object(
                    "component",
                    component,
                    "type",
                    type,
                    "level",
                    level,
                    "severity",
                    severity,
                    "held",
                    held,
                    "template",
                    template);
        }
    }

    private record Writer(long id, String name) {}

    private final KeptRows kept;
    private final ChunkContext context;
    private final ThreadNames threads;
    private final Map<Object, Row.Shared> remembered = new HashMap<>();
    private final RecordBuffer buffer = new RecordBuffer();
    private @Nullable JsonGenerator generator;
    private long weightRemembered;

    Rows(KeptRows kept, ChunkContext context) {
        this.kept = kept;
        this.context = context;
        this.threads = context.threadNames();
    }

    void keep(Line line, Kind kind, int turn, long place) {
        Message message = line.message();
        Content content = contentOf(message);
        List<String> arguments = content == null
                ? List.of()
                : content.arguments().subList(0, content.arguments().size() - (content.thrown() ? 1 : 0));
        if (remembered.size() > MOST_REMEMBERED || weightRemembered > MOST_WEIGHT_REMEMBERED) {
            remembered.clear();
            weightRemembered = 0;
        }
        long before = weightRemembered;
        Row.Shared[] shared = shared(message, content == null || arguments.isEmpty() ? "" : content.message());
        int textLength = encode(line.text(), arguments);
        Row row = new Row(
                kind,
                turn,
                message.writtenAt(),
                place,
                message.duration().orElse(-1),
                shared,
                Arrays.copyOf(buffer.array(), buffer.size()),
                textLength);
        kept.add(row, row.weight() + weightRemembered - before);
    }

    /** Returns the fields in the order given, so that the same input makes the same page. */
    static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return fields;
    }

    private static @Nullable Content contentOf(Message message) {
        if (message.body() instanceof EndedSpan span) {
            return span.name();
        }
        return message.body() instanceof Content content && content.gates() == null ? content : null;
    }

    private Row.Shared[] shared(Message message, String template) {
        String severity = message.isError() && message.form().kind() != Form.Kind.FATAL ? "ERROR" : message.severity();
        Statement statement = new Statement(
                message.component(), message.type(), message.level(), severity, message.wasHeld(), template);
        Context pairs = message.field().context();
        return new Row.Shared[] {
            share(statement, Statement::json),
            share(new Writer(message.threadId(), threads.of(message)), this::thread),
            share(Objects.requireNonNullElse(message.scope(), ""), scope -> scope),
            share(pairs, same -> object("mdc", same.mdc(), "keyValues", same.keyValues())),
            share(message.stack() == null ? List.of() : message.stack(), stack -> message.frames())
        };
    }

    private Object thread(Writer writer) {
        return object("process", context.process().text(), "id", writer.id(), "name", writer.name());
    }

    private <K> Row.Shared share(K key, Function<K, Object> toJson) {
        Row.Shared value = remembered.get(key);
        if (value == null) {
            Object json = toJson.apply(key);
            value = new Row.Shared(json, OVERHEAD + weightOf(json));
            remembered.put(key, value);
            weightRemembered += value.weight;
        }
        return value;
    }

    private static int weightOf(Object json) {
        int weight = 0;
        if (json instanceof Map<?, ?> fields) {
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                weight += field.getKey().toString().length() + OVERHEAD / 2 + weightOf(field.getValue());
            }
        } else if (json instanceof List<?> items) {
            for (Object item : items) {
                weight += OVERHEAD / 2 + weightOf(item);
            }
        } else if (json instanceof String text) {
            weight = 2 * text.length();
        }
        return weight;
    }

    /** Fills the buffer, and returns where the arguments start. */
    private int encode(String text, List<String> arguments) {
        try {
            if (generator == null) {
                generator = Json.generator(buffer, new Style(false, false));
            }
            buffer.clear();
            generator.writeString(text);
            generator.flush();
            int textLength = buffer.size();
            generator.writeStartArray();
            for (String argument : arguments) {
                generator.writeString(argument);
            }
            generator.writeEndArray();
            generator.flush();
            return textLength;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
