package dev.odbg.bench;

import java.util.List;

/** The median of a case's forks, with the lowest and the highest. All are NaN for a case that was not run. */
record Figure(double median, double lowest, double highest) {
    static Figure of(double value) {
        return new Figure(value, value, value);
    }

    static Figure of(List<Double> values) {
        if (values.isEmpty()) {
            return of(Double.NaN);
        }
        List<Double> sorted = values.stream().sorted().toList();
        double median = (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
        return new Figure(median, sorted.get(0), sorted.get(sorted.size() - 1));
    }

    boolean isMissing() {
        return Double.isNaN(median);
    }

    /** Subtracts a baseline, and counts what is left as at least {@code floor}. */
    Figure less(Figure baseline, double floor) {
        return new Figure(
                Math.max(floor, median - baseline.median),
                Math.max(floor, lowest - baseline.median),
                Math.max(floor, highest - baseline.median));
    }

    Figure over(double divisor) {
        return new Figure(median / divisor, lowest / divisor, highest / divisor);
    }

    String in(String unit) {
        if (isMissing()) {
            return "";
        }
        String low = Table.number(lowest);
        String high = Table.number(highest);
        return Table.amount(median, unit) + (low.equals(high) ? "" : " (" + low + " to " + high + ")");
    }
}
