package dev.odbg.destination;

import dev.odbg.Capture;
import dev.odbg.events.message.LinePrefix;
import dev.odbg.policy.OpenCapture;

/** Adds messages to an open capture. */
public record CaptureDestination(Source source, LinePrefix prefix, int realLevel, OpenCapture capture)
        implements Destination {
    @Override
    public void write(Message given) {
        Message message = given.masked();
        String text = message.text(realLevel);
        if (prefix.prints(text)) {
            capture.add(new Capture.Message(
                    source.component().name(),
                    source.type().name(),
                    source.level(),
                    text,
                    message.scope(),
                    prefix.lines(text)));
        }
    }
}
