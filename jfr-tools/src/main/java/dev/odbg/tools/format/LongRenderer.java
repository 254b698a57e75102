package dev.odbg.tools.format;

import dev.odbg.events.message.LinePrefix;
import dev.odbg.events.message.LongForm;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ThreadNames;
import dev.odbg.tools.select.Line;

/** Classic lines after the time, thread, type and level, and then the stack trace if there is one. */
final class LongRenderer implements Format.Renderer {
    private final LongForm form = new LongForm();
    private final Style style;
    private final ChunkContext context;
    private final ThreadNames threads;
    private final boolean namesProcess;

    LongRenderer(Style style, ChunkContext context, boolean namesProcess) {
        this.style = style;
        this.context = context;
        this.threads = context.threadNames();
        this.namesProcess = namesProcess;
    }

    @Override
    public void render(Line line, RecordBuffer out) {
        Message message = line.message();
        String thread = namesProcess ? context.pid() + "/" + threads.label(message) : threads.label(message);
        String head = style.dim(form.head(
                message.writtenAt(),
                thread,
                message.type(),
                message.level(),
                message.scope(),
                message.field().context()));
        String text = line.text();
        if (message.body() instanceof OffloadAction.Launch launch && launch.outOfBounds()) {
            text += " (outside its launch bounds)";
        }
        out.add(new LinePrefix(head + style.prefix(line.prefix(), message).text(), true).lines(style.text(text)));
        for (String frame : message.frames()) {
            out.add(style.dim("    at " + style.text(frame)) + "\n");
        }
    }
}
