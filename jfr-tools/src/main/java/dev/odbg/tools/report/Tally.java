package dev.odbg.tools.report;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.EndedSpan;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.tools.analysis.offload.Device;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.llvm.ImportedLines;
import dev.odbg.tools.select.Selector;

/** All that the report counts, for one chunk or for all of them. */
final class Tally {
    final MessageCounts counts = new MessageCounts();
    final Errors errors = new Errors();
    final Timings timings = new Timings();
    final Transfers transfers = new Transfers();
    final Errors notices = new Errors();
    final SkippedMessages skipped = new SkippedMessages();
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;

    void addAll(Tally chunk, String jvm) {
        counts.addAll(chunk.counts);
        errors.addAll(chunk.errors);
        timings.addAll(chunk.timings, jvm);
        transfers.addAll(chunk.transfers);
        notices.addAll(chunk.notices);
        skipped.addAll(chunk.skipped);
        if (!jvm.equals(FilterEvent.IMPORTED)) {
            first = Math.min(first, chunk.first);
            last = Math.max(last, chunk.last);
        }
    }

    /** Adds the messages of one chunk to a tally. */
    record Counter(Tally tally, Selector selector, ChunkContext context)
            implements Body.Visitor<Message, RuntimeException> {
        @Override
        public void content(Content content, Message message) {
            count(message, StatementKey.template(content, message.type()), false);
            if (StatementKey.isOwnNote(message)) {
                tally.skipped.add(content);
            }
        }

        @Override
        public void span(EndedSpan span, Message message) {
            content(span.name(), message);
        }

        @Override
        public void call(ApiCall call, Message message) {
            count(message, call.method() + "(...)", call.failure() != null);
        }

        @Override
        public void launch(OffloadAction.Launch launch, Message message) {
            count(message, "Launching kernel ...", false);
            tally.transfers.add(launch);
        }

        @Override
        public void copy(OffloadAction.Copy copy, Message message) {
            count(
                    message,
                    copy.toDevice() ? "Copying data from host to device, ..." : "Copying data from device to host, ...",
                    false);
            tally.transfers.add(copy, Device.of(message, context.process()), ImportedLines.location(message));
        }

        @Override
        public void mapEntry(OffloadAction.MapEntry entry, Message message) {
            count(message, entry.isCreated() ? "Creating new map entry ..." : "Removing map entry ...", false);
        }

        private void count(Message message, String template, boolean failed) {
            StatementKey statement = StatementKey.of(message, template);
            tally.counts.add(statement);
            tally.first = Math.min(tally.first, message.writtenAt());
            tally.last = Math.max(tally.last, message.writtenAt());
            boolean isError = failed || statement.isError();
            if (isError || StatementKey.isNotice(message)) {
                Errors group = isError ? tally.errors : tally.notices;
                group.add(statement, message, () -> Errors.Excerpt.of(selector.show(message), context.process()));
            }
            if (message.duration().isPresent()) {
                tally.timings.add(
                        statement, message.writtenAt(), message.duration().getAsLong());
            }
        }
    }
}
