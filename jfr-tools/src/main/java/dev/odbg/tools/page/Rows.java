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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes rows of the messages of one chunk, and keeps them. */
final class Rows {
    /** The names of the values that rows share, as the script knows them. */
    static final List<String> COLUMNS = List.of("statement", "thread", "scope", "context", "stack");

    private static final List<String> STATEMENT = List.of("component", "type", "level", "severity", "held", "template");
    private static final List<String> WRITER = List.of("process", "id", "name");

    private final KeptRows kept;
    private final ChunkContext context;
    private final ThreadNames threads;
    private final Column<List<?>> statements = new Column<>(this::newShared);
    private final Column<List<?>> writers = new Column<>(this::newShared);
    private final Column<String> scopes = new Column<>(this::newShared);
    private final Column<Context> contexts = new Column<>(this::newShared);
    private final Column<Object> stacks = new Column<>(this::newShared);
    private final RecordBuffer buffer = new RecordBuffer();
    private @Nullable JsonGenerator generator;
    private long addedWeight;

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
        addedWeight = 0;
        Row.Shared[] shared = shared(message, content == null || arguments.isEmpty() ? "" : content.message());
        buffer.clear();
        append(line.text());
        int textLength = buffer.size();
        append(arguments);
        Row row = new Row(
                kind,
                turn,
                message.writtenAt(),
                place,
                message.duration().orElse(-1),
                shared,
                Arrays.copyOf(buffer.array(), buffer.size()),
                textLength);
        kept.add(row, row.weight() + addedWeight);
    }

    /** Returns the fields in the order given, so that the same input makes the same page. */
    static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return fields;
    }

    private Row.Shared newShared(Object value) {
        buffer.clear();
        append(value);
        Row.Shared shared =
                new Row.Shared(Arrays.copyOf(buffer.array(), buffer.size()), value instanceof String text ? text : "");
        addedWeight += shared.weight();
        return shared;
    }

    private static @Nullable Content contentOf(Message message) {
        if (message.body() instanceof EndedSpan span) {
            return span.name();
        }
        return message.body() instanceof Content content && content.gates() == null ? content : null;
    }

    private Row.Shared[] shared(Message message, String template) {
        String severity = message.isError() && message.form().kind() != Form.Kind.FATAL ? "ERROR" : message.severity();
        boolean held = message.wasHeld();
        return new Row.Shared[] {
            statements.share(
                    List.of(message.component(), message.type(), message.level(), severity, held, template),
                    values -> named(STATEMENT, values)),
            writers.share(
                    List.of(context.process().text(), message.threadId(), threads.of(message)),
                    values -> named(WRITER, values)),
            scopes.share(Objects.requireNonNullElse(message.scope(), ""), scope -> scope),
            contexts.share(
                    message.field().context(), pairs -> object("mdc", pairs.mdc(), "keyValues", pairs.keyValues())),
            stacks.share(message.stack() == null ? List.of() : message.stack(), stack -> message.frames())
        };
    }

    private static Map<String, Object> named(List<String> names, List<?> values) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            fields.put(names.get(i), values.get(i));
        }
        return fields;
    }

    private void append(Object value) {
        try {
            if (generator == null) {
                generator = Json.generator(buffer, new Style(false, false));
            }
            Json.write(generator, value);
            generator.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
