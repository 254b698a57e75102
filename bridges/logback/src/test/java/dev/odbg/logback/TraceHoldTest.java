package dev.odbg.logback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Odbg;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

class TraceHoldTest {
    private static final String AT_WARN = """
        <configuration>
          <turboFilter class="dev.odbg.logback.OdbgTurboFilter"/>
          <appender name="out" class="ch.qos.logback.core.ConsoleAppender">
            <encoder><pattern>%level %msg%n</pattern></encoder>
          </appender>
          <root level="WARN"><appender-ref ref="out"/></root>
        </configuration>
        """;

    @TempDir
    Path folder;

    static final class Traces {
        public static void main(String[] arguments) throws InterruptedException {
            Logger log = LoggerFactory.getLogger("shop");
            log.debug("outside any trace");
            for (String trace : new String[] {"good", "bad"}) {
                MDC.put("traceId", trace);
                log.info("{} begins", trace);
                Odbg.component("own").channel().log("statement of {}", trace);
            }
            Thread worker = new Thread(() -> {
                MDC.put("traceId", "bad");
                log.debug("on another thread");
            });
            worker.start();
            worker.join();
            MDC.put("traceId", "good");
            log.debug("ends well");
            MDC.put("traceId", "bad");
            log.error("failed");
        }
    }

    @Test
    void whatIsBelowLogbacksLevelIsOnlyHeldAndAnErrorReleasesItsTrace() throws Exception {
        Files.writeString(folder.resolve("warn.xml"), AT_WARN);
        Child.Result live = Launch.in(folder)
                .env("ODBG_HOLD", "2")
                .env("ODBG_OUTPUT", "a.jfr")
                .options("-Dlogback.configurationFile=warn.xml")
                .run(Traces.class);
        assertThat(live).isEqualTo(new Child.Result(0, "ERROR failed\n", ""));
        assertThat(Recorded.messages(folder.resolve("a.jfr"))).hasSize(4);
        assertThat(Launch.in(folder)
                        .run(Main.class, "print", "a.jfr", "--scope", "bad")
                        .expect(0)
                        .stdout())
                .isEqualTo("""
        shop message: bad begins
        own --> statement of bad
        shop --> on another thread
        shop error: failed
        """);
    }
}
