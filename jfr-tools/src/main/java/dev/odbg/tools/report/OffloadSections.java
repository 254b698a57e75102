package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.tools.analysis.offload.Device;
import dev.odbg.tools.analysis.offload.Doubt;
import dev.odbg.tools.analysis.offload.OffloadFindings;
import dev.odbg.tools.analysis.offload.Variable;
import dev.odbg.tools.analysis.offload.Waste;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Presents wasted work and map entries. */
public record OffloadSections(OffloadFindings findings) {
    /** Returns what follows a title or a finding that is in doubt. */
    static String possibly(@Nullable Doubt doubt) {
        return doubt == null ? "" : " (possibly: " + doubt.reason() + ")";
    }

    public Section waste() {
        return new Section("waste", "Wasted work", Section.rows(findings.waste(), OffloadSections::wasteRow));
    }

    Section peaks() {
        return new Section(
                "peakMapped",
                "Peak of mapped bytes" + (findings.overflowed() ? ", at least" : "") + possibly(findings.doubt()),
                Section.rows(findings.peaks(), this::peakRow));
    }

    public Section stillMapped() {
        int count = findings.stillMapped().size();
        return new Section(
                "stillMapped",
                "Still mapped at the end" + possibly(findings.doubt())
                        + (count > 1 ? ", of " + (findings.overflowed() ? "over " : "") + count : ""),
                Section.rows(findings.stillMapped(), this::mappedRow));
    }

    private static Section.Row wasteRow(Waste waste) {
        StringJoiner saved = new StringJoiner(" and ");
        if (waste.copiedBytes() > 0) {
            saved.add(waste.copiedBytes() + " bytes of copies");
        }
        if (waste.allocatedBytes() > 0) {
            saved.add(waste.allocatedBytes() + " bytes of allocations");
        }
        Variable variable = waste.variable();
        String text = Section.shown(variable.name()) + where(variable.device()) + ": "
                + waste.kind().description() + ", " + Section.count(waste.times(), "time") + possibly(waste.doubt())
                + "\n  to save " + saved + ": " + waste.kind().cure();
        return with(
                        new Section.Row(text).with("kind", waste.kind().name().toLowerCase(Locale.ROOT)),
                        variable,
                        waste.doubt())
                .with("times", waste.times())
                .with("copiedBytes", waste.copiedBytes())
                .with("allocatedBytes", waste.allocatedBytes())
                .with("cure", waste.kind().cure());
    }

    private Section.Row peakRow(OffloadFindings.Peak peak) {
        Variable largest = peak.largest();
        String text = peak.bytes() + " bytes" + (largest.device().isKnown() ? "" : " on all devices together")
                + where(largest.device()) + ", in " + Section.count(peak.entries(), "entry") + "; the largest is "
                + Section.shown(largest.name()) + " (" + largest.size() + " bytes)";
        return with(
                new Section.Row(text).with("bytes", peak.bytes()).with("entries", peak.entries()),
                largest,
                findings.doubt());
    }

    private Section.Row mappedRow(Variable variable) {
        String text = Section.shown(variable.name()) + ": " + variable.size() + " bytes at "
                + Notation.pointer(variable.hostAddress()) + where(variable.device());
        return with(new Section.Row(text), variable, findings.doubt());
    }

    private static String where(Device device) {
        return (device.isKnown() ? " on device " + device.number() : "")
                + (device.rank().isEmpty() ? "" : " of " + Section.shown(device.rank()));
    }

    private static Section.Row with(Section.Row row, Variable variable, @Nullable Doubt doubt) {
        row.with("name", variable.name())
                .with("size", variable.size())
                .with("hostAddress", Notation.pointer(variable.hostAddress()))
                .with("device", variable.device().number());
        if (!variable.device().rank().isEmpty()) {
            row.with("scope", variable.device().rank());
        }
        return doubt == null ? row : row.with("possibly", doubt.reason());
    }
}
