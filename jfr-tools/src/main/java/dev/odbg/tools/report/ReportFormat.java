package dev.odbg.tools.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.tools.analysis.statement.Ranking;
import dev.odbg.tools.format.Json;
import dev.odbg.tools.format.Style;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The two ways to write a report. */
public enum ReportFormat {
    TEXT,
    JSON;

    /** Returns how many requests and errors it has room to explain. */
    public int mostExplained() {
        return this == TEXT ? Section.ROWS_SHOWN : Ranking.MOST;
    }

    public String write(List<Section> sections, Style style) throws IOException {
        return this == TEXT ? text(sections) : json(sections, style);
    }

    private static String text(List<Section> sections) {
        StringBuilder out = new StringBuilder();
        for (Section section : sections) {
            out.append(section.title()).append('\n');
            section.rows().stream()
                    .limit(Math.min(section.distinct(), Section.ROWS_SHOWN))
                    .forEach(row -> out.append(row.text().indent(2)));
            if (section.distinct() > Section.ROWS_SHOWN && !section.key().equals("noisiest")) {
                out.append("  ... more with --format json\n");
            }
        }
        return out.toString();
    }

    private static String json(List<Section> sections, Style style) throws IOException {
        Map<String, Object> document = new LinkedHashMap<>();
        sections.forEach(section -> document.put(
                section.key(), section.rows().stream().map(Section.Row::fields).toList()));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator json = Json.generator(out, style).useDefaultPrettyPrinter()) {
            Json.write(json, document);
        }
        return out.toString(UTF_8) + "\n";
    }
}
