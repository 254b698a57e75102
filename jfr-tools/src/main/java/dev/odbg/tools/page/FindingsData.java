package dev.odbg.tools.page;

import dev.odbg.tools.analysis.offload.Device;
import dev.odbg.tools.analysis.offload.OffloadFindings;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.report.Report;
import dev.odbg.tools.report.Section;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The report's findings as the script reads them, with at most so many rows of a section. */
record FindingsData(Report.Result report, Services services, int mostRows) {
    private static final int MOST_PAUSES = 10_000;

    Block block(long room) {
        Map<ProcessId, String> names = services.names();
        List<String> omissions = new ArrayList<>();
        Period period = report.diagnosis().period();
        Instant start = period == null ? Instant.EPOCH : Instant.EPOCH.plusNanos(period.from());
        List<OffloadFindings.Mapped> mapped = report.diagnosis().offload().mapped();
        return Block.of(
                "findings",
                room,
                Rows.object(
                        "offsetSeconds",
                                ZoneId.systemDefault()
                                        .getRules()
                                        .getOffset(start)
                                        .getTotalSeconds(),
                        "services", serviceList(names),
                        "sections",
                                report.sections().stream()
                                        .map(each -> section(each, omissions))
                                        .toList(),
                        "pauses", pauses(omissions),
                        "mapped",
                                mapped.stream()
                                        .map(device -> mapped(device, names))
                                        .toList(),
                        "omissions", omissions));
    }

    private static List<Object> serviceList(Map<ProcessId, String> names) {
        List<Object> list = new ArrayList<>();
        names.forEach((process, name) -> list.add(
                Rows.object("process", process.text(), "name", name, "timed", !process.isLog(), "index", list.size())));
        return list;
    }

    private Object section(Section section, List<String> omissions) {
        if (section.rows().size() > mostRows) {
            omissions.add("It has only " + mostRows + " of the "
                    + section.rows().size() + " rows of \"" + section.title() + "\".");
        }
        List<Map<String, Object>> rows = section.rows().stream()
                .limit(mostRows)
                .map(row -> Rows.object("text", row.text(), "fields", row.fields()))
                .toList();
        return Rows.object("key", section.key(), "title", section.title(), "rows", rows);
    }

    private Object pauses(List<String> omissions) {
        List<Period> all = report.diagnosis().pauses().values().stream()
                .flatMap(List::stream)
                .toList();
        if (all.size() > MOST_PAUSES) {
            omissions.add("The histogram marks only the longest " + MOST_PAUSES + " of " + all.size() + " GC pauses.");
        }
        return all.stream()
                .sorted(Comparator.comparingLong(pause -> -pause.nanos()))
                .limit(MOST_PAUSES)
                .map(pause -> Rows.object("start", pause.from() / 1_000, "nanos", pause.nanos()))
                .toList();
    }

    private static Object mapped(OffloadFindings.Mapped mapped, Map<ProcessId, String> names) {
        Device device = mapped.device();
        StringBuilder name = new StringBuilder(device.isKnown() ? "Device " + device.number() : "All devices");
        if (!device.rank().isEmpty()) {
            name.append(" of ").append(device.rank());
        }
        names.forEach((process, service) -> {
            if (names.size() > 1 && process.number() == device.process()) {
                name.append(" in ").append(service);
            }
        });
        List<OffloadFindings.Point> points = mapped.points();
        boolean timed = device.process() >= 0;
        return Rows.object(
                "name", name.toString(),
                "timed", timed,
                "positions",
                        points.stream()
                                .map(point -> timed ? point.time() / 1_000 : point.step())
                                .toList(),
                "sizes", points.stream().map(OffloadFindings.Point::bytes).toList());
    }
}
