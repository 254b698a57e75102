package dev.odbg.tools.format;

import dev.odbg.tools.select.Line;

/** The lines that the program would have written to stderr. */
record ClassicRenderer(Style style) implements Format.Renderer {
    @Override
    public void render(Line line, RecordBuffer out) {
        out.add(style.prefix(line.prefix(), line.message()).lines(style.text(line.text())));
    }
}
