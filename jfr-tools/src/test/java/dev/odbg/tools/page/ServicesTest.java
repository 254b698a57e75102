package dev.odbg.tools.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.tools.decode.ProcessId;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServicesTest {
    @Test
    void processesWithOnePidGetNamesThatDiffer() {
        List<String> sources = List.of(
                "logs/front/app.jfr",
                "logs/back/app.jfr",
                "joined.jfr",
                "joined.jfr",
                "/var/log/live.jfr.runs/1800000000000-1/0001.jfr",
                "repository/2027_01_02_10_00_00_1/2027_01_02_10_00_05.jfr");
        Services services = new Services();
        for (int i = 0; i < sources.size(); i++) {
            services.add(new ProcessId("1@" + i), sources.get(i), true);
        }
        services.add(ProcessId.UNKNOWN, "without-odbg.jfr", false);

        assertThat(services.names().values())
                .containsExactly(
                        "front/app.jfr",
                        "back/app.jfr",
                        "joined.jfr",
                        "joined.jfr (2)",
                        "live.jfr",
                        "2027_01_02_10_00_00_1");
    }
}
