package dev.odbg.events.control;

import dev.odbg.events.message.Notation;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a running program says about itself, as rows of text that start with their kind. */
public record Status(List<List<String>> rows) {
    /** The kinds of row, each with its columns. */
    public enum Row {
        /** Where it came from, the filters, and the whole request in words. */
        REQUEST,
        /** Where it came from, and the filters whose messages are held. */
        HOLD,
        /** Where it came from, and how long a scope is open before it is slow. */
        SLOW,
        /** Where it came from, and the rate. */
        RATE,
        /** The number of requests that a dump would release, and the bytes in use. Version 0.1.0 has no such row. */
        HELD,
        /** Its name. */
        COMPONENT,
        /** Its name. */
        TYPE,
        /** Its name, whether it is on disk, and a description. */
        RECORDING,
        /** The folder of odbg's own run. */
        RUN,
        /** No columns: that run is paused. */
        PAUSED,
        /** No columns: what the program selects goes to stderr. */
        STDERR,
        /** The name of a logger whose guards answer as they would without odbg. */
        OWN_GUARDS,
        /** A sentence. */
        LOSS
    }

    public static Status parse(String text) {
        return new Status(
                text.lines().map(line -> List.of(line.split("\t", -1))).toList());
    }

    public void add(Row kind, String... columns) {
        rows.add(Stream.concat(
                        Stream.of(kind.name()),
                        Stream.of(columns)
                                .map(column -> Notation.printable(column).replace("\t", "\\t")))
                .toList());
    }

    /** Returns the columns of each row of this kind. */
    public List<List<String>> all(Row kind) {
        return rows.stream()
                .filter(row -> row.get(0).equals(kind.name()))
                .map(row -> row.subList(1, row.size()))
                .toList();
    }

    public List<String> firstColumn(Row kind) {
        return all(kind).stream().map(row -> row.get(0)).toList();
    }

    @Override
    public String toString() {
        return rows.stream().map(row -> String.join("\t", row)).collect(Collectors.joining("\n"));
    }
}
