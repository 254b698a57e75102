package dev.odbg.tools.analysis.error;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.decode.Code;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.llvm.Decoration;
import dev.odbg.tools.select.Line;
import org.jspecify.annotations.Nullable;

/**
 * A message's first line, and what relates it to other messages.
 *
 * @param time when it was written
 * @param recordedAt later if it was held. This is by the same clock as scopes and waits.
 * @param request the id of its outermost scope, or its trace id
 * @param ofProgram whether the program's own code wrote it, rather than a library
 */
public record Excerpt(
        long time,
        long recordedAt,
        ProcessId process,
        long thread,
        @Nullable String request,
        boolean notice,
        boolean ofProgram,
        String line) {
    private static final int LONGEST = 1_000;

    public static Excerpt of(Message message, Origin origin) {
        Line shown = origin.show(message);
        String text = message.body() instanceof ApiCall call
                ? call.method() + "(...)-> " + call.result() + (call.failure() == null ? "" : ": " + call.failure())
                : shown.text();
        String line = shown.prefix().text()
                + text.lines().filter(each -> !each.isBlank()).findFirst().orElse("");
        return new Excerpt(
                message.writtenAt(),
                message.time(),
                origin.process(),
                message.threadId(),
                message.scope() == null ? null : ScopePath.root(message.scope()),
                message.form().kind().isNotice(),
                Code.isOfProgram(message.component()),
                BoundedText.abridged(origin.process().isLog() ? Decoration.plain(line) : line, LONGEST));
    }
}
