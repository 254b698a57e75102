package dev.odbg.tools.decode;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.LongForm;
import dev.odbg.events.message.Notation;
import dev.odbg.events.message.OffloadAction;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.IMCFrame;
import org.openjdk.jmc.common.IMCStackTrace;
import org.openjdk.jmc.common.IMCThread;

/**
 * One recorded message, span, typed event or traced call.
 *
 * @param time when it was written, which is the end of a span or call, in nanoseconds since the epoch
 * @param duration in nanoseconds, or -1 if it has none
 * @param body a {@link Content}, an {@link OffloadAction} or an {@link ApiCall}
 */
public record Message(
        long time,
        long duration,
        @Nullable IMCThread thread,
        String type,
        int level,
        String component,
        Form form,
        FormField field,
        Object body,
        @Nullable String scope,
        @Nullable IMCStackTrace stack) {
    /** The real level that stands for "as it was recorded". */
    public static final int AS_RECORDED = -1;

    private static final String OWN_FRAMES =
            "dev\\.odbg\\.(events|statement|destination|trace|offload|bridge)\\..*|dev\\.odbg\\.(Statement|(slf4j|logback)\\.Odbg.*)|org\\.slf4j\\..*|ch\\.qos\\.logback\\..*";

    /** Returns the text after the prefix. */
    public String text(int realLevel) {
        if (field.spelling().text() != null) {
            return field.spelling().text();
        }

        if (body instanceof Content content) {
            String text =
                    content.gates() != null && realLevel == AS_RECORDED ? content.message() : content.text(realLevel);
            return duration < 0
                    ? text
                    : Notation.withDuration(text, field.liveNanos() < 0 ? duration : field.liveNanos());
        }
        return body instanceof OffloadAction action ? action.text() : ((ApiCall) body).text();
    }

    public long threadId() {
        Long id = thread == null ? null : thread.getThreadId();
        return id == null ? 0 : id;
    }

    public String threadName() {
        String name = thread == null ? null : thread.getThreadName();
        return name == null ? "" : name;
    }

    public String threadLabel() {
        return LongForm.threadLabel(threadName(), threadId());
    }

    /** Returns the stack trace from the statement's caller down, or nothing. */
    public List<String> frames() {
        if (stack == null) {
            return List.of();
        }
        return stack.getFrames().stream()
                .filter(frame -> frame.getMethod() != null
                        && !Boolean.TRUE.equals(frame.getMethod().isHidden()))
                .dropWhile(frame -> frame.getMethod().getType().getFullName().matches(OWN_FRAMES))
                .map(Message::describe)
                .toList();
    }

    private static String describe(IMCFrame frame) {
        Integer line = frame.getFrameLineNumber();
        return frame.getMethod().getType().getFullName() + "."
                + frame.getMethod().getMethodName() + (line == null || line < 0 ? "" : ":" + line);
    }
}
