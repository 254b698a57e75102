package dev.odbg.tools.analysis;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.EndedSpan;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.tools.analysis.error.ErrorKey;
import dev.odbg.tools.analysis.error.Errors;
import dev.odbg.tools.analysis.offload.Device;
import dev.odbg.tools.analysis.offload.Transfers;
import dev.odbg.tools.analysis.request.RequestMarks;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.statement.LossNotes;
import dev.odbg.tools.analysis.statement.MessageCounts;
import dev.odbg.tools.analysis.statement.SkippedMessages;
import dev.odbg.tools.analysis.statement.StatementKey;
import dev.odbg.tools.analysis.statement.Timings;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.llvm.ImportedLines;

/** All that the first reading counts, for one part of the events or for all of them. */
final class Tally {
    final MessageCounts counts = new MessageCounts();
    final Errors errors = new Errors();
    final Timings timings = new Timings();
    final Transfers transfers = new Transfers();
    final Errors notices = new Errors();
    final SkippedMessages skipped = new SkippedMessages();
    final LossNotes losses = new LossNotes();
    final RequestMarks requests = new RequestMarks();
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;

    void addAll(Tally part, Origin origin) {
        counts.addAll(part.counts);
        errors.addAll(part.errors, origin);
        timings.addAll(part.timings, origin.process());
        transfers.addAll(part.transfers);
        notices.addAll(part.notices, origin);
        skipped.addAll(part.skipped);
        losses.addAll(part.losses);
        requests.addAll(part.requests, origin.process());
        if (!origin.process().isLog()) {
            first = Math.min(first, part.first);
            last = Math.max(last, part.last);
        }
    }

    /** Adds the messages of one part to a tally. */
    record Counter(Tally tally, Origin origin) implements Body.Visitor<Message, RuntimeException> {
        @Override
        public void content(Content content, Message message) {
            String template = StatementKey.template(content, message.type());
            count(message, template, false);
            if (StatementKey.isOwnNote(message) ? !tally.skipped.add(content) : StatementKey.isOwnWarning(message)) {
                tally.losses.add(template, message);
                tally.requests.addNote(message, content);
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
            tally.transfers.add(copy, Device.of(message, origin.process()), ImportedLines.location(message));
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
            if (message.isError()) {
                ErrorKey key = tally.errors.add(statement, message);
                // A program may well expect a call to fail.
                if (!failed) {
                    tally.requests.addError(message, key);
                }
            } else if (StatementKey.isNotice(message)) {
                tally.notices.add(statement, message);
            }
            if (message.duration().isPresent()) {
                tally.timings.add(
                        statement, message.writtenAt(), message.duration().getAsLong());
            }
        }
    }
}
