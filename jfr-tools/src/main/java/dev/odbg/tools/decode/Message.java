package dev.odbg.tools.decode;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.Held;
import dev.odbg.events.message.StandardType;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.IMCFrame;
import org.openjdk.jmc.common.IMCStackTrace;
import org.openjdk.jmc.common.IMCThread;

/**
 * One recorded message, span, typed event or traced call.
 *
 * @param time when it was recorded, which is the end of a span or call, or the release of a held message, in
 *     nanoseconds since the epoch. Messages are ordered and selected by this.
 * @param thread the one that recorded it, which for a held message need not be the one that wrote it
 * @param duration in nanoseconds, for a span or a call that was timed
 */
public record Message(
        long time,
        OptionalLong duration,
        @Nullable IMCThread thread,
        String type,
        int level,
        String component,
        Form form,
        FormField field,
        Body body,
        @Nullable String scope,
        @Nullable IMCStackTrace stack) {
    private static final Pattern OWN_FRAMES = Pattern.compile(
            "dev\\.odbg\\.(events|statement|routing|hold|destination|trace|offload|bridges?)\\..*|dev\\.odbg\\.(Statement|(slf4j|logback)\\.Odbg.*)|org\\.slf4j\\..*|ch\\.qos\\.logback\\..*"
                    + "|dev\\.odbg\\.(log4j|jul)\\..*|org\\.apache\\.(logging|juli)\\..*|org\\.jboss\\.logging\\..*"
                    + "|(java|sun)\\.util\\.logging\\..*|jdk\\.internal\\.logger\\..*|java\\.lang\\.System[$.]Logger");

    /** Returns the text after the prefix. */
    public String text(int realLevel) {
        String imported = field.spelling().text();
        return imported == null ? body.text(realLevel) : imported;
    }

    /** In the words that log shippers know. */
    public String severity() {
        return switch (form.kind()) {
            case DEBUG -> level > 2 ? "TRACE" : "DEBUG";
            case CALL -> "TRACE";
            case INFO, MESSAGE, TEXT -> "INFO";
            case WARNING -> "WARN";
            case REPORT, FAILURE -> "ERROR";
            case FATAL -> "FATAL";
        };
    }

    /** Whether it is of the type for errors, or a traced call that threw. */
    public boolean isError() {
        return type.equals(StandardType.ERROR.typeName()) || (body instanceof ApiCall call && call.failure() != null);
    }

    /** Whether it waited in memory before it was recorded. */
    public boolean wasHeld() {
        return field.held() != null;
    }

    /** Returns when the program wrote it. */
    public long writtenAt() {
        Held held = field.held();
        return held == null ? time : held.epochNanos();
    }

    /** Returns the id of the thread that wrote it. */
    public long threadId() {
        Held held = field.held();
        return held == null ? idOf(thread) : held.threadId();
    }

    static long idOf(@Nullable IMCThread thread) {
        Long id = thread == null ? null : thread.getThreadId();
        return id == null ? 0 : id;
    }

    /** Returns the stack trace from the statement's caller down, or nothing. */
    public List<String> frames() {
        if (stack == null) {
            return List.of();
        }
        return stack.getFrames().stream()
                .filter(frame -> frame.getMethod() != null
                        && !Boolean.TRUE.equals(frame.getMethod().isHidden()))
                .dropWhile(frame -> OWN_FRAMES
                        .matcher(frame.getMethod().getType().getFullName())
                        .matches())
                .map(Message::describe)
                .toList();
    }

    static String describe(IMCFrame frame) {
        Integer line = frame.getFrameLineNumber();
        return frame.getMethod().getType().getFullName() + "."
                + frame.getMethod().getMethodName() + (line == null || line < 0 ? "" : ":" + line);
    }
}
