package dev.odbg.tools.format;

import dev.odbg.tools.read.Origin;
import dev.odbg.tools.select.Line;
import java.util.Locale;

/** The output formats of {@code odbg print}. */
public enum Format {
    CLASSIC,
    LONG,
    JSON;

    /** Makes the bytes of one chunk's messages. */
    public interface Renderer {
        void render(Line line, Bytes out);
    }

    /** With {@code severalJvms}, the long format names the process too. */
    public Renderer renderer(Origin origin, Style style, boolean severalJvms) {
        return switch (this) {
            case CLASSIC -> new ClassicRenderer(style);
            case LONG -> new LongRenderer(style, origin, severalJvms);
            case JSON -> new JsonRenderer(style, origin);
        };
    }

    /** Returns what stands between groups of context, as in grep. */
    public String gap() {
        return this == JSON ? "" : "--\n";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
