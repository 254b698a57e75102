package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.tools.analysis.error.Excerpt;
import dev.odbg.tools.analysis.request.InProcess;
import dev.odbg.tools.analysis.request.RequestFindings;
import dev.odbg.tools.analysis.request.TroubledRequest;
import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.JavaThread;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.Wait;
import dev.odbg.tools.order.RecordSink;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts slices for failed and slow requests, and for their waits, between a trace's records. */
public final class RequestSlices implements RecordSink {
    private record Slice(
            ProcessId process,
            JavaThread thread,
            boolean onOneThread,
            String name,
            String category,
            Period period,
            Map<String, Object> arguments) {}

    private final Deque<Slice> due = new ArrayDeque<>();
    private final Function<ProcessId, TraceEvents> newEvents;
    private final Map<ProcessId, TraceEvents> events = new HashMap<>();
    private final RecordBuffer record = new RecordBuffer();
    private final RecordSink out;

    RequestSlices(RequestFindings requests, Function<ProcessId, TraceEvents> newEvents, RecordSink out) {
        this.newEvents = newEvents;
        this.out = out;
        Stream.concat(
                        requests.scopes().stream().map(RequestSlices::scope),
                        requests.explained().stream().flatMap(RequestSlices::details))
                .sorted(Comparator.comparingLong(slice -> slice.period().to()))
                .forEachOrdered(due::add);
    }

    @Override
    public void accept(long time, byte tag, ByteBuffer bytes, int offset, int length) {
        passOnBefore(time);
        out.accept(time, tag, bytes, offset, length);
    }

    /** Passes on those that end after the last record. */
    public void finish() {
        passOnBefore(Long.MAX_VALUE);
    }

    private static Slice scope(InProcess<EndedScope> located) {
        EndedScope scope = located.event();
        return new Slice(
                located.process(),
                scope.closedBy(),
                scope.openedBy() == scope.closedBy().id(),
                Objects.requireNonNullElse(scope.label(), scope.id()),
                "request",
                new Period(scope.start(), scope.end()),
                Map.of("scope", scope.path(), "failed", scope.failed(), "slow", scope.slow()));
    }

    private static Stream<Slice> details(TroubledRequest request) {
        Stream<Slice> waits = request.waits().stream().map(located -> {
            Wait wait = located.event();
            return new Slice(
                    located.process(),
                    wait.thread(),
                    true,
                    wait.what(),
                    "wait",
                    new Period(wait.start(), wait.end()),
                    Map.of("text", wait.text(), "scope", request.id()));
        });
        Excerpt error = request.error();
        // Only a trace id ties such a request together.
        return error == null || !request.scopes().isEmpty()
                ? waits
                : Stream.concat(
                        waits,
                        Stream.of(new Slice(
                                error.process(),
                                new JavaThread(error.thread(), "", false),
                                false,
                                "failed request",
                                "request",
                                request.period(),
                                Map.of("scope", request.id(), "failed", true, "slow", false))));
    }

    private void passOnBefore(long time) {
        while (!due.isEmpty() && due.getFirst().period().to() < time) {
            Slice slice = due.removeFirst();
            record.clear();
            try {
                write(slice, events.computeIfAbsent(slice.process(), newEvents));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            out.accept(slice.period().to(), (byte) 0, ByteBuffer.wrap(record.array()), 0, record.size());
        }
    }

    private void write(Slice slice, TraceEvents its) throws IOException {
        JavaThread thread = slice.thread();
        TraceSlices.Lane lane = !slice.onOneThread()
                ? TraceSlices.Lane.NONE
                : thread.virtual() ? TraceSlices.Lane.SHARED : TraceSlices.Lane.OWN;
        if (lane == TraceSlices.Lane.OWN) {
            its.nameLane(thread.id(), thread.label(), record);
        }
        OptionalLong duration = OptionalLong.of(slice.period().nanos());
        JsonGenerator json = its.open(
                slice.name(), slice.category(), thread.id(), slice.period().to(), duration, record);
        for (Map.Entry<String, Object> argument : new TreeMap<>(slice.arguments()).entrySet()) {
            json.writeObjectField(argument.getKey(), argument.getValue());
        }
        its.close(record);
        its.place(lane, thread.id(), slice.period().to(), duration, record);
    }
}
