package dev.odbg.tools.report;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.select.Selector;
import java.util.Objects;
import java.util.function.LongSupplier;

/** All that the report counts, for one chunk or for all of them. */
final class Tally {
    final MessageCounts counts = new MessageCounts();
    final Errors errors = new Errors();
    final Timings timings = new Timings();
    final Transfers transfers = new Transfers();
    final Mappings mappings = new Mappings();
    long first = Long.MAX_VALUE;
    long last = Long.MIN_VALUE;

    void add(Message message, Selector selector, LongSupplier process) {
        StatementKey statement = StatementKey.of(message);
        counts.add(statement);
        first = Math.min(first, message.time());
        last = Math.max(last, message.time());
        if (statement.isError() || (message.body() instanceof ApiCall call && call.failure() != null)) {
            errors.add(statement, message, () -> Errors.Excerpt.of(selector.show(message), process.getAsLong()));
        }
        if (message.duration() >= 0) {
            timings.add(statement, message);
        }
        if (message.body() instanceof OffloadAction action) {
            long id = process.getAsLong();
            // In a log, each rank is a scope, and a process with addresses of its own.
            add(
                    action,
                    id < 0 ? id - ((long) Objects.hashCode(message.scope()) << 32) : id,
                    message.form().number(),
                    message.time());
        }
    }

    void addAll(Tally chunk, String jvm) {
        counts.addAll(chunk.counts);
        errors.addAll(chunk.errors);
        timings.addAll(chunk.timings, jvm);
        transfers.addAll(chunk.transfers);
        mappings.addAll(chunk.mappings);
        if (!jvm.equals(FilterEvent.IMPORTED)) {
            first = Math.min(first, chunk.first);
            last = Math.max(last, chunk.last);
        }
    }

    private void add(OffloadAction action, long process, int device, long time) {
        if (action instanceof OffloadAction.Launch launch) {
            transfers.add(launch);
        } else if (action instanceof OffloadAction.Copy copy) {
            transfers.add(copy, process, device);
        } else if (action instanceof OffloadAction.Range entry) {
            mappings.add(process, device, time, entry);
        }
    }
}
