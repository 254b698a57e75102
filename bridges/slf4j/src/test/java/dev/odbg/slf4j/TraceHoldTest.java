package dev.odbg.slf4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Odbg;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.tools.Main;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

class TraceHoldTest {
    @TempDir
    Path folder;

    static final class Traces {
        public static void main(String[] arguments) throws InterruptedException {
            Logger log = LoggerFactory.getLogger("shop");
            log.debug("outside any trace");
            for (int step = 1; step <= 2; step++) {
                for (String trace : new String[] {"good", "bad"}) {
                    MDC.put("traceId", trace);
                    log.debug("step {} of {}", step, trace);
                    Odbg.component("own").channel().log("statement {} of {}", step, trace);
                }
            }
            Thread worker = new Thread(() -> {
                MDC.put("trace_id", "bad");
                log.debug("on another thread");
            });
            worker.start();
            worker.join();
            log.error("failed");
            MDC.put("traceId", "good");
            log.debug("ends well");
        }
    }

    @Test
    void anErrorReleasesItsTraceFromEveryThreadAndNoOther() throws Exception {
        Child.Result live = Launch.in(folder)
                .env("ODBG_HOLD", "2")
                .env("ODBG_OUTPUT", "stderr,a.jfr")
                .run(Traces.class)
                .expect(0);
        String expected = """
        shop --> step 1 of bad
        own --> statement 1 of bad
        shop --> step 2 of bad
        own --> statement 2 of bad
        shop --> on another thread
        shop error: failed
        """;
        assertThat(live.stderr().replaceAll("(?m)^.* (?=shop )", "")).isEqualTo(expected);
        assertThat(Launch.in(folder)
                        .run(Main.class, "print", "a.jfr", "--scope", "bad")
                        .expect(0)
                        .stdout())
                .isEqualTo(expected);
    }
}
