package dev.odbg.tools.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.tools.format.Json;
import dev.odbg.tools.format.Style;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The kept messages as columns, which compress better than rows, and what is known of all messages. */
record MessageData(List<Row> rows, Collector all) {
    List<Block> blocks(long room) {
        return Stream.<Supplier<Block>>of(
                        () -> new Block("texts", room, out -> writeJson(out, true)),
                        () -> new Block("arguments", room, out -> writeJson(out, false)),
                        () -> new Block("columns", room, this::writeColumns),
                        () -> Block.of("counts", room, counts()))
                .parallel()
                .map(Supplier::get)
                .toList();
    }

    private void writeJson(OutputStream out, boolean texts) throws IOException {
        out.write('[');
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (i > 0) {
                out.write(',');
            }
            int start = texts ? 0 : row.textLength();
            out.write(row.json(), start, (texts ? row.textLength() : row.json().length) - start);
        }
        out.write(']');
    }

    private void writeColumns(OutputStream out) throws IOException {
        try (JsonGenerator json = Json.generator(out, new Style(false, false))) {
            json.writeStartObject();
            // Each is in microseconds since the one before.
            json.writeArrayFieldStart("time");
            long before = 0;
            for (Row row : rows) {
                json.writeNumber(micros(row) - before);
                before = micros(row);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("nanos");
            for (Row row : rows) {
                json.writeNumber(row.nanos());
            }
            json.writeEndArray();
            for (int column = 0; column < Rows.COLUMNS.size(); column++) {
                writeShared(json, column);
            }
            json.writeEndObject();
        }
    }

    /** Writes a column's values, and for each row the index of its own. */
    private void writeShared(JsonGenerator json, int column) throws IOException {
        Object walk = new Object();
        List<byte[]> values = new ArrayList<>();
        json.writeObjectFieldStart(Rows.COLUMNS.get(column));
        json.writeArrayFieldStart("rows");
        for (Row row : rows) {
            Row.Shared value = row.shared()[column];
            if (value.isNewTo(walk)) {
                value.index = values.size();
                values.add(value.json);
            }
            json.writeNumber(value.index);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("values");
        for (byte[] value : values) {
            json.writeRawValue(new String(value, UTF_8));
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private Map<String, Object> counts() {
        KindCounts kept = new KindCounts();
        rows.forEach(row -> kept.add(row.kind(), 1));
        Map<String, Object> byKind = new LinkedHashMap<>();
        for (Kind kind : Kind.values()) {
            byKind.put(
                    kind.name().toLowerCase(Locale.ROOT), Rows.object("all", all.count(kind), "kept", kept.of(kind)));
        }
        Map<String, Object> counts = Rows.object("counts", byKind);
        if (!all.histogram().isEmpty()) {
            counts.put("histogram", all.histogram().json());
        }
        if (Stream.of(Kind.values()).allMatch(kind -> kept.of(kind) == all.count(kind))) {
            counts.put("completeFrom", 0);
        } else {
            // Ordinary messages are kept last and newest first, so nothing is missing after the oldest of them.
            rows.stream()
                    .filter(row -> row.kind() == Kind.OTHERS)
                    .findFirst()
                    .ifPresent(oldest -> counts.put("completeFrom", micros(oldest) + 1));
        }
        return counts;
    }

    private static long micros(Row row) {
        return Math.floorDiv(row.time(), 1_000);
    }
}
