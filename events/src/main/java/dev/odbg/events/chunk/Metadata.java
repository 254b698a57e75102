package dev.odbg.events.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The types that a chunk declares: the id of each by its name, and the names of its fields. */
public record Metadata(Map<String, Long> ids, Map<String, List<String>> fieldsByType) {
    private static final int DEEPEST = 16;

    /** Throws {@link IllegalArgumentException} if it is damaged. */
    static Metadata read(Cursor cursor, int offset) {
        String[] strings = new String[cursor.seek(offset).skipNumbers(5).count()];
        Arrays.setAll(strings, i -> cursor.text(false));
        Metadata metadata = new Metadata(new HashMap<>(), new HashMap<>());
        metadata.readElement(cursor, strings, "", 0);
        return metadata;
    }

    public List<String> fields(String type) {
        return fieldsByType.getOrDefault(type, List.of());
    }

    private void readElement(Cursor cursor, String[] strings, String parent, int depth) {
        String element = pick(strings, cursor.number());
        Map<String, String> attributes = new HashMap<>();
        for (int left = cursor.count(); left > 0; left--) {
            attributes.put(pick(strings, cursor.number()), pick(strings, cursor.number()));
        }
        String name = attributes.getOrDefault("name", "");
        if (element.equals("class")) {
            ids.put(name, Long.parseLong(attributes.getOrDefault("id", "")));
        } else if (element.equals("field")) {
            fieldsByType.computeIfAbsent(parent, type -> new ArrayList<>()).add(name);
        }
        for (int left = cursor.count(); left > 0; left--) {
            if (depth == DEEPEST) {
                throw new IllegalArgumentException("the metadata nests too deeply");
            }
            readElement(cursor, strings, name, depth + 1);
        }
    }

    private static String pick(String[] strings, long index) {
        if (index < 0 || index >= strings.length) {
            throw new IllegalArgumentException("the metadata has no string " + index);
        }
        return strings[(int) index];
    }
}
