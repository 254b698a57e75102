package dev.odbg.testing;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON value, as maps, lists and scalars. */
public record JsonValue(Object value) {
    public static JsonValue parse(String text) {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            parser.nextToken();
            JsonValue value = read(parser);
            if (parser.nextToken() != null) {
                throw new IOException("more than one value: " + text);
            }
            return value;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonValue read(JsonParser parser) throws IOException {
        if (parser.isExpectedStartObjectToken()) {
            Map<String, JsonValue> fields = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                fields.put(name, read(parser));
            }
            return new JsonValue(fields);
        }
        if (parser.isExpectedStartArrayToken()) {
            List<JsonValue> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return new JsonValue(items);
        }
        return new JsonValue(parser.getText());
    }

    @SuppressWarnings("unchecked")
    public Map<String, JsonValue> fields() {
        return (Map<String, JsonValue>) value;
    }

    public boolean has(String name) {
        return fields().containsKey(name);
    }

    public JsonValue get(String name) {
        return requireNonNull(fields().get(name), name);
    }

    public String text(String name) {
        return get(name).toString();
    }

    public long number(String name) {
        return Long.parseLong(text(name));
    }

    public boolean flag(String name) {
        return Boolean.parseBoolean(text(name));
    }

    @SuppressWarnings("unchecked")
    public List<JsonValue> list(String name) {
        return (List<JsonValue>) get(name).value;
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
