package dev.odbg.tools.report;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Notation;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.analysis.error.Excerpt;
import dev.odbg.tools.analysis.error.Thrown;
import dev.odbg.tools.terminal.Streams;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words that requests and errors share. */
public final class FailureText {
    private static final int LONGEST = 400;

    private final String print;
    private final Timestamps times = new Timestamps(ZoneId.systemDefault());

    /** Without files, the commands say {@code FILE}. */
    public FailureText(List<String> files) {
        print = "odbg print "
                + (files.isEmpty() || files.contains("-")
                        ? "FILE"
                        : files.stream().map(Streams::forShell).collect(Collectors.joining(" ")));
    }

    String time(long epochNanos) {
        return times.format(epochNanos);
    }

    String printRequest(String id) {
        // Otherwise it would read as an option, or as a file of arguments.
        return print + (id.startsWith("-") || id.startsWith("@") ? " --scope=" : " --scope ") + Streams.forShell(id)
                + " --format long";
    }

    String printBefore(Excerpt error) {
        return error.request() != null
                ? printRequest(error.request())
                : print + " --thread " + error.thread() + " --until " + time(error.recordedAt())
                        + " --tail 50 --format long";
    }

    /** The cause of an error, such as a driver's status, usually ends its line, so it is the middle that is left out. */
    public static String whole(String line) {
        return Notation.printable(BoundedText.abridged(line.strip(), LONGEST));
    }

    public static String routine(Excerpt line) {
        return line.notice() ? whole(line.line()) : Section.shown(line.line());
    }

    /** Returns the exception and its root cause. */
    static List<String> lines(@Nullable Thrown thrown) {
        if (thrown == null) {
            return List.of();
        }
        String root = whole(thrown.rootCause()) + (thrown.site().isEmpty() ? "" : ", at " + whole(thrown.site()));
        return thrown.hasCause() ? List.of(whole(thrown.exception()), "caused by " + root) : List.of(root);
    }

    static Section.Row with(Section.Row row, @Nullable Thrown thrown) {
        return thrown == null
                ? row
                : row.with("exception", thrown.exception())
                        .with("rootCause", thrown.rootCause())
                        .with("thrownAt", thrown.site());
    }
}
