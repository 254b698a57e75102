package dev.odbg.events.chunk;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The types that a chunk declares: the id of each by its name, and its fields. */
public final class Metadata {
    static final String STRING = "java.lang.String";

    private final Element root;
    private final Map<String, Long> ids = new HashMap<>();
    private final Map<Long, Element> types = new HashMap<>();

    private Metadata(Element root) {
        this.root = root;
        for (Element section : root.all("metadata")) {
            for (Element type : section.all("class")) {
                ids.put(type.attribute("name"), type.number("id"));
                types.put(type.number("id"), type);
            }
        }
    }

    /** Throws {@link IllegalArgumentException} if it is damaged. */
    public static Metadata read(Cursor cursor, int offset) {
        return new Metadata(Element.read(cursor.seek(offset).skipNumbers(5)));
    }

    public Map<String, Long> ids() {
        return ids;
    }

    /** Returns the names of a type's fields, and none for an unknown type. */
    public List<String> fields(String type) {
        Long id = ids.get(type);
        return id == null
                ? List.of()
                : type(id).all("field").stream()
                        .map(field -> field.attribute("name"))
                        .toList();
    }

    /** Returns the type that each of these fields is stored as. The key of a constant is a long, and an array is "[]". */
    public List<String> storage(String type) {
        Long id = ids.get(type);
        return id == null
                ? List.of()
                : type(id).all("field").stream().map(this::storage).toList();
    }

    private String storage(Element field) {
        if (field.attribute("dimension").equals("1")) {
            return "[]";
        }
        return field.attribute("constantPool").equals("true")
                ? "long"
                : type(field.number("class")).attribute("name");
    }

    /** Returns "" for an unknown type. */
    public String name(long id) {
        return types.containsKey(id) ? type(id).attribute("name") : "";
    }

    boolean isEvent(long id) {
        Element type = types.get(id);
        return type != null && type.attribute("superType").equals("jdk.jfr.Event");
    }

    Element type(long id) {
        Element type = types.get(id);
        if (type == null) {
            throw new IllegalArgumentException("the metadata has no type " + id);
        }
        return type;
    }

    /** Returns a tree with only these types and what they need. Settings go too: no event's value depends on them. */
    Element prunedTo(Set<Long> used) {
        Set<Long> needed = new HashSet<>();
        used.forEach(id -> need(id, needed));
        List<Element> kept = needed.stream().sorted().map(this::withoutSettings).toList();
        return root.with(root.children().stream()
                .map(section -> section.name().equals("metadata") ? section.with(kept) : section)
                .toList());
    }

    private void need(long id, Set<Long> needed) {
        if (needed.add(id)) {
            needTypesIn(withoutSettings(id), needed);
        }
    }

    private void needTypesIn(Element parent, Set<Long> needed) {
        for (Element child : parent.children()) {
            need(child.number("class"), needed);
            needTypesIn(child, needed);
        }
    }

    private Element withoutSettings(long id) {
        return type(id).with(type(id).children().stream()
                .filter(child -> !child.name().equals("setting"))
                .toList());
    }
}
