package dev.odbg.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The results, as a Markdown table. */
final class Table {
    private final StringBuilder rows = new StringBuilder(
            "| Case | odbg | Peer | Peer's | Ratio | Target | Met |\n|---|---|---|---|---|---|---|\n");

    /** odbg should take at most a {@code factor}th of the peer's time. */
    void faster(String name, double ours, String peer, double theirs, String unit, double factor) {
        row(
                name,
                amount(ours, unit),
                peer,
                amount(theirs, unit),
                amount(theirs / ours, "x faster"),
                amount(factor, "x faster"),
                theirs / ours >= factor);
    }

    /** odbg should take at most {@code factor} times the peer's time. */
    void within(String name, double ours, String peer, double theirs, String unit, double factor) {
        row(
                name,
                amount(ours, unit),
                peer,
                amount(theirs, unit),
                amount(ours / theirs, "x the time"),
                "at most " + amount(factor, "x"),
                ours / theirs <= factor);
    }

    void atMost(String name, double ours, String unit, double limit) {
        row(name, amount(ours, unit), "", "", "", "at most " + amount(limit, unit), ours <= limit);
    }

    void row(String name, String ours, String peer, String theirs, String ratio, String target, boolean met) {
        String row =
                "| " + String.join(" | ", name, ours, peer, theirs, ratio, target, met ? "yes" : "**no**") + " |\n";
        System.err.print(row);
        rows.append(row);
    }

    static String amount(double value, String unit) {
        String number = new BigDecimal(value)
                .round(new MathContext(3))
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
        return number + (unit.startsWith("x") || unit.startsWith("%") ? "" : " ") + unit;
    }

    @Override
    public String toString() {
        return rows.toString();
    }
}
