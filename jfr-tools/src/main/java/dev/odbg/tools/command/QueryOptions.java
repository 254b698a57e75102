package dev.odbg.tools.command;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.select.BoundedSearch;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.select.TimeArgument;
import dev.odbg.tools.select.TimeRange;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that choose among recorded messages. */
final class QueryOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--debug",
            paramLabel = "FILTER",
            description =
                    "Show what the program would have printed with this filter. Once one of --debug, --info and --trace is given, the others are off unless given too.")
    private @Nullable Filter debug;

    @Option(
            names = "--info",
            paramLabel = "MASK",
            converter = Converters.ToMask.class,
            description = "The same for this info mask: a number, or all.")
    private @Nullable Integer info;

    @Option(names = "--trace", description = "The same with API tracing on.")
    private boolean trace;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "From this time on: 2027-03-01T14:30:00, 14:30, or 5m before the end.")
    private @Nullable TimeArgument since;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            converter = Converters.ToEnd.class,
            description = "Up to and including this time.")
    private @Nullable TimeArgument until;

    @Option(
            names = "--thread",
            paramLabel = "NAME",
            description = "Only this thread: its name, with * for any text, or its id. Repeat it for more.")
    private List<String> threads = new ArrayList<>();

    @Option(names = "--scope", paramLabel = "ID", description = "Only messages written in this scope.")
    private @Nullable String scope;

    @Option(
            names = "--grep",
            paramLabel = "REGEX",
            description = "Only messages whose classic lines match; (?i) ignores case.")
    private @Nullable String grep;

    @Option(
            names = {"-A", "--after-context"},
            paramLabel = "N",
            description = "Also N messages after each match.")
    private @Nullable Integer after;

    @Option(
            names = {"-B", "--before-context"},
            paramLabel = "N",
            description = "Also N messages before each match.")
    private @Nullable Integer before;

    @Option(
            names = {"-C", "--context"},
            paramLabel = "N",
            description = "Both.")
    private int context;

    @Option(names = "--tail", paramLabel = "N", description = "Only the last N of the messages chosen.")
    private int tail = -1;

    /** Returns the query for these chunks, whose period gives meaning to times such as {@code 5m}. */
    Query query(List<Chunk> chunks) {
        long now = Timestamps.epochNanos(Instant.now());
        List<TimeRange> parts = chunks.stream()
                .map(chunk -> new TimeRange(chunk.start(), chunk.end()))
                .toList();
        TimeRange range = TimeRange.of(since, until, parts.isEmpty() ? List.of(new TimeRange(now, now)) : parts);
        Query query = new Query(
                debug == null && info == null && !trace
                        ? null
                        : Selection.of(debug == null ? Filter.OFF : debug, info == null ? 0 : info, trace),
                range.start(),
                range.end(),
                threadPattern(),
                scope,
                grepPattern(),
                before == null ? context : before,
                after == null ? context : after,
                tail);
        if (query.since() > query.until() && !chunks.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "--since is later than --until");
        }
        if (grep == null && (query.before() > 0 || query.after() > 0)) {
            throw new ParameterException(spec.commandLine(), "-A, -B and -C need --grep");
        }
        return query;
    }

    private @Nullable Pattern threadPattern() {
        String names = threads.stream()
                .map(name -> Pattern.quote(name.strip()).replace("*", "\\E.*\\Q"))
                .collect(Collectors.joining("|"));
        return threads.isEmpty() ? null : Pattern.compile(names, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private @Nullable Pattern grepPattern() {
        try {
            return grep == null ? null : BoundedSearch.compile(grep);
        } catch (PatternSyntaxException e) {
            throw new ParameterException(
                    spec.commandLine(), "bad --grep pattern '" + grep + "': " + e.getDescription());
        }
    }
}
