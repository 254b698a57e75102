package dev.odbg.tools.command;

import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Notation;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.export.Follower;
import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.process.KnownNames;
import dev.odbg.tools.process.Target;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Show what a running JVM selects, and where it goes.",
        footer = {"", "Example:", "  odbg status 4711"})
final class StatusCommand extends Subcommand {
    @Mixin
    private ProcessParameter process;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Target target = process.find();
        Status status = target.status();
        KnownNames names = new KnownNames(status);
        List<List<String>> requests = status.all(Status.Row.REQUEST);
        section("Filters", requests.stream().map(row -> row.get(2) + ", from " + row.get(0)), "none");
        List<List<String>> holds = status.all(Status.Row.HOLD);
        section(
                "Held",
                Stream.concat(
                        withSources("filter ", holds),
                        holds.isEmpty()
                                ? Stream.empty()
                                : status.all(Status.Row.HELD).stream()
                                        .map(row -> "requests with messages: " + row.get(0) + ", in " + row.get(1)
                                                + " bytes")),
                "nothing");
        section(
                "Slow after",
                withSources("", status.all(Status.Row.SLOW)),
                status.all(Status.Row.HELD).isEmpty() ? "never" : "1s, by default");
        section("Rate", withSources("", status.all(Status.Row.RATE)), "no limit");
        section(
                "Unmatched entries",
                Stream.concat(requests.stream(), holds.stream())
                        .flatMap(row -> Selection.parse(row.get(1), 0, false).filters().stream())
                        .flatMap(filter -> names.unmatched(filter).stream())
                        .distinct(),
                "none");
        section("Components", status.firstColumn(Status.Row.COMPONENT).stream(), "none yet");
        section("Types", status.firstColumn(Status.Row.TYPE).stream(), "none yet");
        if (!status.all(Status.Row.OWN_GUARDS).isEmpty()) {
            section(
                    "Loggers that lack their guarded messages, since a yes would change the program's own log",
                    status.firstColumn(Status.Row.OWN_GUARDS).stream(),
                    "");
        }
        section(
                "Messages go to",
                Stream.concat(
                        status.all(Status.Row.STDERR).stream().map(row -> "stderr, for the program's own filter"),
                        status.all(Status.Row.RECORDING).stream()
                                .map(row -> "the recording '" + row.get(0) + "', " + row.get(2))),
                "nowhere");
        section(
                "Loss",
                Stream.concat(
                        status.firstColumn(Status.Row.LOSS).stream(), dropped(target.chunkFolders(status)).stream()),
                "none");
        return 0;
    }

    private static Stream<String> withSources(String label, List<List<String>> rows) {
        return rows.stream().map(row -> label + row.get(1) + ", from " + row.get(0));
    }

    private static List<String> dropped(List<Path> folders) throws IOException, InterruptedException {
        Findings findings = new Findings();
        try (Inputs inputs = Follower.open(folders)) {
            new RecordingReader(findings, share -> {}).facts(inputs.chunks()).reportLossAndGaps(findings);
        }
        return findings.damage();
    }

    private void section(String title, Stream<String> lines, String ifNone) {
        List<String> shown = lines.map(Notation::printable).toList();
        streams.print(title + (shown.isEmpty() ? ": " + ifNone : ":\n  " + String.join("\n  ", shown)) + "\n");
    }
}
