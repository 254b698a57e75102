package dev.odbg.conformance;

import dev.odbg.testing.JsonValue;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Hands a parsed value to a child JVM, which would otherwise spend a fifth of its life on loading a JSON parser. */
final class ParsedJson {
    private ParsedJson() {}

    static void write(JsonValue json, Path file) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(file.toFile())))) {
            write(json, out);
        }
    }

    static JsonValue read(Path file) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
            return read(in);
        }
    }

    private static void write(JsonValue json, DataOutputStream out) throws IOException {
        if (json.value() instanceof Map) {
            out.writeChar('{');
            out.writeInt(json.fields().size());
            for (Map.Entry<String, JsonValue> field : json.fields().entrySet()) {
                out.writeUTF(field.getKey());
                write(field.getValue(), out);
            }
        } else if (json.value() instanceof List<?> items) {
            out.writeChar('[');
            out.writeInt(items.size());
            for (Object item : items) {
                write((JsonValue) item, out);
            }
        } else {
            out.writeChar('"');
            out.writeUTF(json.toString());
        }
    }

    private static JsonValue read(DataInputStream in) throws IOException {
        char kind = in.readChar();
        if (kind == '{') {
            Map<String, JsonValue> fields = new LinkedHashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                fields.put(in.readUTF(), read(in));
            }
            return new JsonValue(fields);
        }
        if (kind == '[') {
            List<JsonValue> items = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                items.add(read(in));
            }
            return new JsonValue(items);
        }
        return new JsonValue(in.readUTF());
    }
}
