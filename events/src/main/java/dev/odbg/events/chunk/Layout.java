package dev.odbg.events.chunk;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the values of one type are stored, which is enough to step over them and to see which constants they use. */
public final class Layout {
    /** Is told of each use of a constant. */
    interface References {
        References IGNORED = (pool, key) -> {};

        void add(Layout pool, long key);
    }

    private enum Storage {
        NUMBER,
        FIXED,
        STRING,
        FIELDS
    }

    private record Field(Layout type, boolean pooled, boolean array) {}

    private static final int DEEPEST = 16;

    final long id;
    private final Storage storage;
    private final int width;
    private final Field[] fields;

    /** Adds itself to those known before it looks at its fields, since types refer to each other. */
    private Layout(long id, Metadata metadata, Map<Long, Layout> known) {
        this.id = id;
        known.put(id, this);
        Element type = metadata.type(id);
        width = switch (type.attribute("name")) {
            case "boolean", "byte" -> 1;
            case "float" -> Float.BYTES;
            case "double" -> Double.BYTES;
            default -> 0;
        };
        storage = switch (type.attribute("name")) {
            case "char", "short", "int", "long" -> Storage.NUMBER;
            case Metadata.STRING -> Storage.STRING;
            default -> width > 0 ? Storage.FIXED : Storage.FIELDS;
        };
        fields = type.all("field").stream()
                .map(field -> new Field(
                        of(field.number("class"), metadata, known),
                        field.attribute("constantPool").equals("true"),
                        field.attribute("dimension").equals("1")))
                .toArray(Field[]::new);
    }

    static Layout of(long id, Metadata metadata, Map<Long, Layout> known) {
        Layout layout = known.get(id);
        try {
            return layout == null ? new Layout(id, metadata, known) : layout;
        } catch (IllegalArgumentException undeclared) {
            // Any of them may refer to this one, which has no fields.
            known.clear();
            throw undeclared;
        }
    }

    /** Steps over the fields from one index up to another. */
    public Cursor skipFields(Cursor in, int from, int to) {
        walkFields(in, from, to, References.IGNORED, 0);
        return in;
    }

    /** Returns which fields are strings, or null unless all the others are numbers or the keys of constants. */
    boolean @Nullable [] stringsAmongNumbers() {
        boolean[] strings = new boolean[fields.length];
        for (int i = 0; i < fields.length; i++) {
            Storage stored = fields[i].pooled ? Storage.NUMBER : fields[i].type.storage;
            strings[i] = stored == Storage.STRING;
            if (fields[i].array || !(strings[i] || stored == Storage.NUMBER)) {
                return null;
            }
        }
        return strings;
    }

    /** Steps over a whole value. */
    void walk(Cursor in, References references) {
        walk(in, references, 0);
    }

    private void walk(Cursor in, References references, int depth) {
        switch (storage) {
            case NUMBER -> in.number();
            case FIXED -> in.seek(in.position() + width);
            case STRING -> walkString(in, references);
            case FIELDS -> walkFields(in, 0, fields.length, references, depth + 1);
        }
    }

    private void walkFields(Cursor in, int from, int to, References references, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException("type " + id + " contains itself");
        }
        for (int i = from; i < to; i++) {
            Field field = fields[i];
            for (int left = field.array ? in.count() : 1; left > 0; left--) {
                if (field.pooled) {
                    references.add(field.type, in.number());
                } else {
                    field.type.walk(in, references, depth);
                }
            }
        }
    }

    private void walkString(Cursor in, References references) {
        long key = in.skipText();
        if (key != -1) {
            references.add(this, key);
        }
    }
}
