package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.EndedSpan;
import dev.odbg.tools.decode.JavaThread;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ThreadNames;
import dev.odbg.tools.select.Line;
import java.io.IOException;

/** Makes a slice of each span and timed call, and an instant of every other message. */
record TraceRenderer(TraceEvents events, ThreadNames threads) implements Format.Renderer {
    @Override
    public void render(Line line, RecordBuffer out) throws IOException {
        Message message = line.message();
        TraceSlices.Lane lane = laneOf(message);
        if (lane != TraceSlices.Lane.SHARED) {
            events.nameLane(message.threadId(), threads.label(message), out);
        }
        String name = message.body() instanceof EndedSpan span
                ? span.name().text(0)
                : message.body() instanceof ApiCall call ? call.method() : line.text();
        JsonGenerator json =
                events.open(name, message.type(), message.threadId(), message.writtenAt(), message.duration(), out);
        JsonField.TEXT.write(json, line.text());
        // A lane has one name, and a thread can have many.
        JsonField.THREAD.write(json, threads.of(message));
        if (lane != TraceSlices.Lane.OWN) {
            JsonField.THREAD_ID.write(json, message.threadId());
        }
        JsonField.COMPONENT.write(json, message.component());
        JsonField.LEVEL.write(json, message.level());
        message.body().accept(new BodyJson(json, false), line);
        Json.optionalFields(json, message);
        events.close(out);
        events.place(lane, message.threadId(), message.writtenAt(), message.duration(), out);
    }

    /** Of a thread whose message another released, the recording has only the id and the name. */
    private TraceSlices.Lane laneOf(Message message) {
        if (!message.wasHeld()
                || message.threadId() == JavaThread.of(message.thread()).id()) {
            return JavaThread.isVirtual(message.thread()) ? TraceSlices.Lane.SHARED : TraceSlices.Lane.OWN;
        }
        return threads.of(message).isEmpty() ? TraceSlices.Lane.SHARED : TraceSlices.Lane.OWN_IF_FEW;
    }
}
