package dev.odbg.bench;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The entry point behind {@code bench/run}. */
public final class Benchmarks {
    /** A group of cases that are measured together. */
    interface Group {
        void run(Table table) throws Exception;
    }

    private Benchmarks() {}

    public static void main(String[] names) throws Exception {
        Map<String, Group> groups = new LinkedHashMap<>();
        Collection<String> chosen = names.length == 0 ? groups.keySet() : List.of(names);
        MessageGroups messages = new MessageGroups(chosen);
        groups.put("off", StatementGroups::off);
        groups.put("on", messages::on);
        groups.put("held", messages::held);
        groups.put("threads", MessageGroups::threads);
        groups.put("vocabulary", StatementGroups::vocabulary);
        groups.put("shapes", StatementGroups::shapes);
        groups.put("slf4j", BridgeGroups::slf4j);
        groups.put("bridges", BridgeGroups::bridges);
        groups.put("jetty", JettyGroup::run);
        groups.put("spring", SpringGroup::run);
        groups.put("overhead", ProductionGroups::overhead);
        groups.put("flood", ProductionGroups::flood);
        groups.put("startup", StartupGroup::run);
        groups.put("export", ExportGroup::run);
        groups.put("queries", QueryGroup::run);
        groups.put("report", ReportGroup::run);
        groups.put("import", ExportGroup::importLog);
        if (!groups.keySet().containsAll(List.of(names))) {
            System.err.println("usage: bench/run [GROUP...], where the groups are " + groups.keySet());
            System.exit(2);
        }
        Table table = new Table();
        for (String name : chosen) {
            requireNonNull(groups.get(name)).run(table);
        }
        System.out.println(
                "JDK " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
        System.out.print(table);
    }
}
