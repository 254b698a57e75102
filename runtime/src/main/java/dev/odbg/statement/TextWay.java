package dev.odbg.statement;

import dev.odbg.Capture;
import dev.odbg.argument.Guarded;
import dev.odbg.console.Console;
import dev.odbg.console.Warnings;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.LinePrefix;
import dev.odbg.events.message.LongForm;
import dev.odbg.events.message.Timestamps;
import dev.odbg.policy.OpenCapture;
import dev.odbg.scope.OpenScope;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The way to a destination that takes a message as text, at once. */
interface TextWay {
    int realLevel();

    /** {@code target} is what the statement asked for in place of the standard stream. */
    void write(Route route, String text, Context context, @Nullable Appendable target);

    /** To stderr, or stdout. */
    record ToStream(LinePrefix prefix, int realLevel, ConsoleFormat format, boolean stdout) implements TextWay {
        @Override
        public void write(Route route, String text, Context context, @Nullable Appendable target) {
            if (!prefix.prints(text)) {
                return;
            }
            String lines = (format == ConsoleFormat.LONG
                            ? new LinePrefix(Heads.now(route, context) + prefix.text(), true)
                            : prefix)
                    .lines(text);
            String failure = target == null ? null : Guarded.run("append", () -> target.append(lines));
            if (failure != null) {
                Warnings.once("a statement's Appendable failed, so its text goes to stderr: " + failure);
            }
            if (target == null || failure != null) {
                Console.write(stdout ? System.out : System.err, lines);
            }
        }
    }

    /** To an open capture. */
    record ToCapture(LinePrefix prefix, int realLevel, OpenCapture capture) implements TextWay {
        @Override
        public void write(Route route, String text, Context context, @Nullable Appendable target) {
            if (prefix.prints(text)) {
                capture.add(new Capture.Message(
                        route.component(),
                        route.type(),
                        route.level(),
                        text,
                        OpenScope.currentPath(),
                        prefix.lines(text)));
            }
        }
    }

    /** Apart, because setting up the time zone is slow. */
    final class Heads {
        private static final LongForm FORM = new LongForm();

        private Heads() {}

        @SuppressWarnings("deprecation")
        static String now(Route route, Context context) {
            Thread thread = Thread.currentThread();
            return FORM.head(
                    Timestamps.epochNanos(Instant.now()),
                    LongForm.threadLabel(thread.getName(), thread.getId()),
                    route.type(),
                    route.level(),
                    OpenScope.currentPath(),
                    context);
        }
    }
}
