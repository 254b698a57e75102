package dev.odbg.logback;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.turbo.MarkerFilter;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.read.ListAppender;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.MarkerFactory;

class TurboFilterTest {
    @TempDir
    Path folder;

    /** Makes the same calls each time, and returns what the appender got. */
    private static List<String> makeCalls(boolean withOdbg) {
        LoggerContext context = new LoggerContext();
        context.setMDCAdapter(new LogbackMDCAdapter());
        if (withOdbg) {
            OdbgTurboFilter filter = new OdbgTurboFilter();
            filter.setContext(context);
            filter.start();
            context.addTurboFilter(filter);
        }
        MarkerFilter audit = new MarkerFilter();
        audit.setMarker("Audit");
        audit.setOnMatch("ACCEPT");
        audit.start();
        context.addTurboFilter(audit);
        ListAppender<ILoggingEvent> appender = new ListAppender<>();
        appender.start();
        context.getLogger("org").addAppender(appender);
        context.getLogger("org").setLevel(Level.INFO);
        context.getLogger("org.verbose").setLevel(Level.TRACE);
        Logger logger = context.getLogger("org.example.Pool");
        logger.trace("trace");
        logger.debug("plain {}", 1);
        if (logger.isDebugEnabled()) {
            logger.debug("guarded");
        }
        logger.atDebug().addKeyValue("k", "v").log("fluent");
        logger.debug((String) null);
        logger.debug(MarkerFactory.getMarker("Audit"), "accepted by another filter");
        logger.info("info");
        context.getLogger("org.verbose").trace("verbose");
        return appender.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
    }

    @Test
    void theRecordingGetsWhatOdbgSelectsAndAppendersWhatTheyGotBefore() throws IOException {
        List<String> before = makeCalls(false);
        assertThat(before).containsExactly("accepted by another filter", "info", "verbose");
        Path file = Recorded.record(
                folder.resolve("a.jfr"),
                Map.of("odbg.Filter#spec", "org.example:2"),
                () -> assertThat(makeCalls(true)).isEqualTo(before));
        assertThat(Recorded.texts(file))
                .containsExactly("plain {}", "guarded", "fluent", "accepted by another filter", "info");
        assertThat(Recorded.messages(file).get(2).getString("form")).isEqualTo("kv.k=v");
    }
}
