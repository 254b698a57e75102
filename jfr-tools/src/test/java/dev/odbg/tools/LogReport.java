package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.testing.JsonValue;
import dev.odbg.tools.terminal.Streams;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs {@code odbg report} on a log. */
final class LogReport {
    private LogReport() {}

    static String text(String log) {
        return Cli.run(log.getBytes(UTF_8), Streams.Device.PIPE, "report")
                .expect(0)
                .stdout();
    }

    static JsonValue json(String log) {
        return JsonValue.parse(Cli.run(log.getBytes(UTF_8), Streams.Device.PIPE, "report", "--format", "json")
                .expect(0)
                .stdout());
    }

    /** Returns these fields of each row of a section, with spaces between them. A field that is missing is a dash. */
    static List<String> rows(JsonValue report, String section, String... fields) {
        return !report.has(section)
                ? List.of()
                : report.list(section).stream()
                        .map(row -> Stream.of(fields)
                                .map(field -> row.has(field) ? row.text(field) : "-")
                                .collect(Collectors.joining(" ")))
                        .toList();
    }
}
