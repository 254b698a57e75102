package dev.odbg.tools.format;

import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.read.Origin;
import dev.odbg.tools.select.Line;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The output formats of {@code odbg print}. */
public enum Format {
    CLASSIC,
    LONG,
    JSON,
    TRACE;

    /** Makes the bytes of one chunk's messages. */
    public interface Renderer {
        void render(Line line, Bytes out);
    }

    /** Returns what makes the renderer for each of these chunks. */
    public Function<Origin, Renderer> renderers(Style style, List<Chunk> chunks) {
        boolean severalJvms = Chunk.areOfSeveralJvms(chunks);
        return origin -> switch (this) {
            case CLASSIC -> new ClassicRenderer(style);
            case LONG -> new LongRenderer(style, origin, severalJvms);
            case JSON -> new JsonRenderer(style, origin);
            case TRACE -> new TraceRenderer(style, TraceRenderer.zero(chunks), origin::pid);
        };
    }

    /** Returns what stands between groups of context, as in grep. */
    public String gap() {
        return this == JSON || this == TRACE ? "" : "--\n";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
