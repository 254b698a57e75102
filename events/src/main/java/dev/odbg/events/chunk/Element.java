package dev.odbg.events.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A node of a chunk's metadata, which is a tree like XML's. */
record Element(String name, Map<String, String> attributes, List<Element> children) {
    private static final int DEEPEST = 16;

    /** Reads the root. The cursor is at the table of strings that precedes it. */
    static Element read(Cursor cursor) {
        String[] strings = new String[cursor.count()];
        Arrays.setAll(strings, i -> cursor.text(false));
        return read(cursor, strings, 0);
    }

    /** Steps over what {@link #read} takes. */
    static void skip(Cursor cursor) {
        int strings = cursor.count();
        for (int i = 0; i < strings; i++) {
            cursor.skipText();
        }
        for (long left = 1; left > 0; left += cursor.count() - 1L) {
            long name = cursor.number();
            if (name < 0 || name >= strings) {
                throw new IllegalArgumentException("the metadata has no string " + name);
            }
            cursor.skipNumbers(2 * cursor.count());
        }
    }

    String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    long number(String key) {
        return Long.parseLong(attribute(key));
    }

    List<Element> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    Element with(List<Element> otherChildren) {
        return new Element(name, attributes, otherChildren);
    }

    /** Returns the bytes that {@link #read} takes. */
    byte[] encode() {
        Map<String, Integer> strings = new LinkedHashMap<>();
        Encoder tree = new Encoder();
        write(tree, strings);
        Encoder all = new Encoder().number(strings.size());
        strings.keySet().forEach(all::text);
        all.writeBytes(tree.toByteArray());
        return all.toByteArray();
    }

    private void write(Encoder out, Map<String, Integer> strings) {
        out.number(index(name, strings)).number(attributes.size());
        attributes.forEach((key, value) -> out.number(index(key, strings)).number(index(value, strings)));
        out.number(children.size());
        children.forEach(child -> child.write(out, strings));
    }

    private static int index(String text, Map<String, Integer> strings) {
        return strings.computeIfAbsent(text, added -> strings.size());
    }

    private static Element read(Cursor cursor, String[] strings, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException("the metadata nests too deeply");
        }
        Element element = new Element(pick(strings, cursor.number()), new LinkedHashMap<>(4), new ArrayList<>());
        for (int left = cursor.count(); left > 0; left--) {
            element.attributes.put(pick(strings, cursor.number()), pick(strings, cursor.number()));
        }
        for (int left = cursor.count(); left > 0; left--) {
            element.children.add(read(cursor, strings, depth + 1));
        }
        return element;
    }

    private static String pick(String[] strings, long index) {
        if (index < 0 || index >= strings.length) {
            throw new IllegalArgumentException("the metadata has no string " + index);
        }
        return strings[(int) index];
    }
}
