package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.tools.analysis.error.Excerpt;
import dev.odbg.tools.analysis.request.InProcess;
import dev.odbg.tools.analysis.request.RequestFindings;
import dev.odbg.tools.analysis.request.TimeUse;
import dev.odbg.tools.analysis.request.TroubledRequest;
import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.JavaThread;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.Wait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Presents failed and slow requests. The text has room for one of each kind. */
public record RequestSection(FailureText text) {
    private static final int TIME_USES_SHOWN = 3;
    private static final int LINES_BEFORE_SHOWN = 2;

    /** The text names what took one part in this many of the time. */
    private static final int SHARE = 5;

    /** A failure that was quicker than this lost no time worth explaining. */
    private static final long NOTICEABLE_NANOS = 100_000_000;

    public Section of(RequestFindings found) {
        String title = "Failed and slow requests: " + found.failed() + " failed, " + found.slow() + " slow";
        List<Section.Row> rows = found.explained().stream()
                .map(request -> row(request, found.allCompared()))
                .toList();
        return new Section("requests", title, rows, found.kinds());
    }

    /** Says how a request or another scope ended. */
    public static String outcome(@Nullable String label, String id, boolean failed, long nanos) {
        return (label == null ? "" : Section.shown(label) + " ")
                + Section.shown(id)
                + (failed ? " failed after " : " took ")
                + Notation.duration(nanos);
    }

    private Section.Row row(TroubledRequest request, boolean allCompared) {
        Excerpt error = request.error();
        Section.Row row = new Section.Row(summary(request, allCompared))
                .with("id", request.id())
                .with("label", request.label())
                .with("failed", request.failed())
                .with("slow", request.slow())
                .with("start", text.time(request.period().from()))
                .with("startMicros", micros(request.period().from()))
                .with("durationNanos", request.period().nanos())
                .with("fromMicros", micros(request.extent().from()))
                .with("toMicros", micros(request.extent().to() + 999))
                .with("kind", request.kind())
                .with("alike", request.alike())
                .with("error", error == null ? null : error.line());
        return FailureText.with(row, request.thrown())
                .with("before", request.before().stream().map(Excerpt::line).toList())
                .with(
                        "mainBefore",
                        mainLines(request.before()).stream().map(Excerpt::line).toList())
                .with("command", text.printRequest(request.id()))
                .with(
                        "time",
                        request.time().stream().map(RequestSection::timeUse).toList())
                .with(
                        "waits",
                        request.waits().stream().map(RequestSection::waited).toList())
                .with(
                        "scopes",
                        request.scopes().stream().map(RequestSection::scope).toList());
    }

    private String summary(TroubledRequest request, boolean allCompared) {
        long nanos = request.period().nanos();
        List<String> lines = new ArrayList<>();
        lines.add(outcome(request.label(), request.id(), request.failed(), nanos) + ", from "
                + text.time(request.period().from())
                + (request.alike() == 1
                        ? ""
                        : "; " + (allCompared ? "" : "at least ") + (request.alike() - 1) + " more like it"));
        Excerpt error = request.error();
        // A container's line only repeats the exception.
        if (error != null && (error.ofProgram() || request.thrown() == null)) {
            lines.add(FailureText.whole(error.line()));
        }
        lines.addAll(FailureText.lines(request.thrown()));
        boolean lostTime = request.slow() || nanos >= NOTICEABLE_NANOS;
        mainUses(request)
                .filter(use -> lostTime)
                .forEach(use -> lines.add(Notation.duration(use.nanos())
                        + (use.count() > 1 ? " (" + use.count() + "x) " : " ")
                        + FailureText.whole(use.text())));
        mainLines(request.before()).forEach(line -> lines.add("before it: " + FailureText.routine(line)));
        if (error == null) {
            // The section of errors has the command for the others.
            lines.add("more: " + text.printRequest(request.id()));
        }
        return String.join("\n  ", lines);
    }

    /** The causes come before the spans and silences that contain them. */
    private static Stream<TimeUse> mainUses(TroubledRequest request) {
        return request.time().stream()
                .filter(use -> use.nanos() * SHARE >= request.period().nanos())
                .sorted(Comparator.comparing(
                        use -> use.kind() == TimeUse.Kind.SPAN || use.kind() == TimeUse.Kind.SILENCE))
                .limit(TIME_USES_SHOWN);
    }

    private static List<Excerpt> mainLines(List<Excerpt> before) {
        List<Excerpt> own = before.stream().filter(Excerpt::ofProgram).toList();
        List<Excerpt> best = own.isEmpty() ? before : own;
        return best.subList(Math.max(0, best.size() - LINES_BEFORE_SHOWN), best.size());
    }

    private static Map<String, Object> timeUse(TimeUse use) {
        return new Section.Row("")
                .with("kind", word(use.kind()))
                .with("nanos", use.nanos())
                .with("count", use.count())
                .with("text", use.text())
                .fields();
    }

    private static Map<String, Object> waited(InProcess<Wait> located) {
        Wait wait = located.event();
        return placed(located.process(), wait.thread(), wait.start(), wait.end())
                .with("kind", word(wait.kind()))
                .with("text", wait.text())
                .fields();
    }

    private static Map<String, Object> scope(InProcess<EndedScope> located) {
        EndedScope scope = located.event();
        return placed(located.process(), scope.closedBy(), scope.start(), scope.end())
                .with("id", scope.id())
                .with("label", scope.label())
                .with("failed", scope.failed())
                .with("slow", scope.slow())
                .fields();
    }

    private static Section.Row placed(ProcessId process, JavaThread thread, long start, long end) {
        return new Section.Row("")
                .with("process", process.text())
                .with("threadId", thread.id())
                .with("thread", thread.name())
                .with("startMicros", micros(start))
                .with("nanos", end - start);
    }

    private static long micros(long nanos) {
        return nanos / 1_000;
    }

    private static String word(Enum<?> kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
