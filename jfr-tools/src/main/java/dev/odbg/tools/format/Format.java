package dev.odbg.tools.format;

import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.select.Line;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The output formats of {@code odbg print}. */
public enum Format {
    /** The lines that the program would have written to stderr. */
    CLASSIC,
    LONG,
    JSON,
    TRACE;

    /** Makes the bytes of one chunk's messages. */
    public interface Renderer {
        void render(Line line, RecordBuffer out) throws IOException;
    }

    /** Returns what makes the renderer for each of these chunks. */
    public Function<ChunkContext, Renderer> renderers(Style style, List<Chunk> chunks) {
        boolean severalJvms = Chunk.areOfSeveralJvms(chunks);
        return context -> switch (this) {
            case CLASSIC -> (line, out) -> classic(style, line, out);
            case LONG -> new LongRenderer(style, context, severalJvms);
            case JSON -> new JsonRenderer(style, context);
            case TRACE -> throw new IllegalStateException("only a Trace can render its messages");
        };
    }

    private static void classic(Style style, Line line, RecordBuffer out) {
        out.add(style.prefix(line.prefix(), line.message()).lines(style.text(line.text())));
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
