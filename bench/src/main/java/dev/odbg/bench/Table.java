package dev.odbg.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The results, as a Markdown table. */
final class Table {
    private final StringBuilder rows = new StringBuilder(
            "| Case | odbg | Peer | Peer's | Ratio | Target | Met |\n|---|---|---|---|---|---|---|\n");

    private final StringBuilder costs = new StringBuilder();

    /** odbg should take at most a {@code factor}th of the peer's time. */
    void faster(String name, Figure ours, String peer, Figure theirs, String unit, double factor) {
        double ratio = theirs.median() / ours.median();
        compare(name, ours, peer, theirs, unit, ratio, "x faster", amount(factor, "x faster"), ratio >= factor);
    }

    void faster(String name, double ours, String peer, double theirs, String unit, double factor) {
        faster(name, Figure.of(ours), peer, Figure.of(theirs), unit, factor);
    }

    /** odbg should take at most {@code factor} times the peer's time. */
    void within(String name, Figure ours, String peer, Figure theirs, String unit, double factor) {
        double ratio = ours.median() / theirs.median();
        compare(name, ours, peer, theirs, unit, ratio, "x the time", "at most " + amount(factor, "x"), ratio <= factor);
    }

    void within(String name, double ours, String peer, double theirs, String unit, double factor) {
        within(name, Figure.of(ours), peer, Figure.of(theirs), unit, factor);
    }

    /** odbg should get at least {@code factor} times as much done as the peer. */
    void asMany(String name, Figure ours, String peer, Figure theirs, String unit, double factor) {
        double ratio = ours.median() / theirs.median();
        compare(name, ours, peer, theirs, unit, ratio, "x as many", "at least " + amount(factor, "x"), ratio >= factor);
    }

    void atMost(String name, Figure ours, String unit, double limit) {
        if (!ours.isMissing()) {
            row(name, ours.in(unit), "", "", "", "at most " + amount(limit, unit), ours.median() <= limit);
        }
    }

    void atMost(String name, double ours, String unit, double limit) {
        atMost(name, Figure.of(ours), unit, limit);
    }

    /** Adds what a message costs in each case to a second table, which has no targets. */
    void costs(String group, Scores scores) {
        for (String name : scores.cases()) {
            costs.append("| ")
                    .append(String.join(
                            " | ",
                            group + ": " + name,
                            scores.nanos(name).in("ns"),
                            scores.processor(name).in("ns"),
                            scores.bytes(name).in("B"),
                            scores.file(name).in("B")))
                    .append(" |\n");
        }
    }

    /** A case that was not measured gets no row. */
    private void compare(
            String name,
            Figure ours,
            String peer,
            Figure theirs,
            String unit,
            double ratio,
            String ratioUnit,
            String target,
            boolean met) {
        if (!Double.isNaN(ratio)) {
            row(name, ours.in(unit), peer, theirs.in(unit), amount(ratio, ratioUnit), target, met);
        }
    }

    void row(String name, String ours, String peer, String theirs, String ratio, String target, boolean met) {
        String row =
                "| " + String.join(" | ", name, ours, peer, theirs, ratio, target, met ? "yes" : "**no**") + " |\n";
        System.err.print(row);
        rows.append(row);
    }

    static String number(double value) {
        return new BigDecimal(value)
                .round(new MathContext(3))
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    static String amount(double value, String unit) {
        return number(value) + (unit.startsWith("x") || unit.startsWith("%") ? "" : " ") + unit;
    }

    @Override
    public String toString() {
        return rows
                + (costs.isEmpty()
                        ? ""
                        : "\n| Case | Wall time | Processor time | Allocated | In the file |\n|---|---|---|---|---|\n"
                                + costs);
    }
}
