package dev.odbg.jmc.rules;

import dev.odbg.tools.report.Section;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmc.flightrecorder.rules.Severity;

/**
 * What one rule says about a recording. All of it may hold recorded text.
 *
 * @param findings each a line, and perhaps further lines of detail
 */
record Verdict(Severity severity, String summary, List<String> findings) {
    /** How many findings of one sort a rule lists. */
    static final int MOST_OF_A_SORT = 10;

    static Verdict ok(String summary) {
        return new Verdict(Severity.OK, summary, List.of());
    }

    static Stream<String> listed(Section section) {
        return listed(section.rows().stream().map(Section.Row::text), section.distinct());
    }

    /** Returns the first findings, and says so if there are more. */
    static Stream<String> listed(Stream<String> findings, int count) {
        return Stream.concat(
                findings.limit(Math.min(count, MOST_OF_A_SORT)),
                count > MOST_OF_A_SORT ? Stream.of("more with: odbg report FILE --format json") : Stream.empty());
    }
}
