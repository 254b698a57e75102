package dev.odbg.destination;

import dev.odbg.argument.Guarded;
import dev.odbg.console.Console;
import dev.odbg.console.Warnings;
import dev.odbg.events.message.Held;
import dev.odbg.events.message.LinePrefix;
import dev.odbg.events.message.LongForm;
import dev.odbg.events.message.Timestamps;
import java.time.Instant;
import java.util.Objects;

/** Prints messages on stderr, or on stdout. */
public record ConsoleDestination(Source source, LinePrefix prefix, int realLevel, boolean stdout)
        implements Destination {
    @Override
    public void write(Message given) {
        Message message = given.masked();
        String text = message.text(realLevel);
        if (!prefix.prints(text)) {
            return;
        }
        String lines = (source.component().format() == ConsoleFormat.LONG
                        ? new LinePrefix(LongHead.of(source, message) + prefix.text(), true)
                        : prefix)
                .lines(text);
        Appendable target = message.target();
        String failure = target == null ? null : Guarded.run("append", () -> target.append(lines));
        if (failure != null) {
            Warnings.once("a statement's Appendable failed, so its text goes to stderr: " + failure);
        }
        if (target == null || failure != null) {
            Console.write(stdout, lines);
        }
    }

    /** Apart, because setting up the time zone is slow. */
    private static final class LongHead {
        private static final LongForm FORM = new LongForm();

        @SuppressWarnings("deprecation")
        static String of(Source source, Message message) {
            Thread thread = Thread.currentThread();
            Held when = Objects.requireNonNullElseGet(
                    message.held(),
                    () -> new Held(Timestamps.epochNanos(Instant.now()), thread.getId(), thread.getName()));
            return FORM.head(
                    when.epochNanos(),
                    LongForm.threadLabel(when.threadName(), when.threadId()),
                    source.type().name(),
                    source.level(),
                    message.scope(),
                    message.context());
        }
    }
}
