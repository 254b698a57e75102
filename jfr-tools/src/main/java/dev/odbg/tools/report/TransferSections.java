package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.tools.analysis.offload.Doubt;
import dev.odbg.tools.analysis.offload.TransferFindings;
import dev.odbg.tools.analysis.offload.Variable;
import dev.odbg.tools.analysis.statement.Ranking;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Presents kernel launches and copies. */
record TransferSections(TransferFindings findings) {
    Section kernels() {
        return new Section("kernels", "Kernels", Section.rows(findings.kernels(), TransferSections::kernel));
    }

    Section totals() {
        TransferFindings.Traffic total = findings.total();
        String text = Section.count(total.copiesIn(), "copy") + " in (" + total.bytesIn() + " bytes), "
                + total.copiesOut() + " out (" + total.bytesOut() + " bytes)";
        return new Section(
                "copies",
                "Copies to and from devices",
                total.copiesIn() + total.copiesOut() == 0 ? List.of() : List.of(with(new Section.Row(text), total)));
    }

    Section variables() {
        return new Section(
                "variables", "Bytes by variable", Section.rows(findings.variables(), TransferSections::variable));
    }

    Section repeats(@Nullable Doubt doubt) {
        return new Section(
                "repeatedCopies",
                "Copied again and again" + OffloadSections.possibly(doubt),
                Section.rows(findings.repeats(), TransferSections::repeat));
    }

    private static Section.Row kernel(TransferFindings.Kernel kernel) {
        List<String> grids = kernel.grids();
        String text =
                Section.shown(kernel.name()) + ": " + Section.count(kernel.launches(), "launch") + ", " + grids.get(0)
                        + (grids.size() > 1 ? " and " + Section.count(grids.size() - 1, "other grid") : "")
                        + (kernel.outOfBounds() > 0 ? "; " + kernel.outOfBounds() + " outside its launch bounds" : "");
        return new Section.Row(text)
                .with("kernel", kernel.name())
                .with("launches", kernel.launches())
                .with("grids", grids.subList(0, Math.min(grids.size(), Ranking.MOST)))
                .with("outOfBounds", kernel.outOfBounds());
    }

    private static Section.Row variable(TransferFindings.Copied variable) {
        TransferFindings.Traffic traffic = variable.traffic();
        String text = Section.shown(variable.name()) + ": " + traffic.bytesIn() + " in (" + traffic.copiesIn() + "x), "
                + traffic.bytesOut()
                + " out (" + traffic.copiesOut() + "x)"
                + (variable.locations().isEmpty()
                        ? ""
                        : ", at " + Section.shown(String.join(", ", variable.locations())));
        return with(new Section.Row(text).with("name", variable.name()), traffic)
                .with("locations", variable.locations());
    }

    private static Section.Row repeat(TransferFindings.Repeat repeat) {
        Variable variable = repeat.variable();
        String address = Notation.pointer(variable.hostAddress());
        String direction = repeat.toDevice() ? "in" : "out";
        String text = Section.shown(variable.name()) + ": " + repeat.count() + " times " + direction + ", "
                + variable.size() + " bytes at " + address;
        return new Section.Row(text)
                .with("name", variable.name())
                .with("direction", direction)
                .with("count", repeat.count())
                .with("size", variable.size())
                .with("hostAddress", address)
                .with("device", variable.device().number());
    }

    private static Section.Row with(Section.Row row, TransferFindings.Traffic traffic) {
        return row.with("copiesIn", traffic.copiesIn())
                .with("bytesIn", traffic.bytesIn())
                .with("copiesOut", traffic.copiesOut())
                .with("bytesOut", traffic.bytesOut());
    }
}
