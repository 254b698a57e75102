package dev.odbg.slf4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Launch;
import java.nio.file.Path;
import org.jboss.logging.Logger;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JbossLoggingTest {
    static final class Program {
        public static void main(String[] arguments) {
            Logger.getLogger("app").debugf("loaded %d rows", 3);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void debugArrivesWithNoPropertySet(boolean old, @TempDir Path folder) throws Exception {
        Launch launch = Launch.in(folder).env("ODBG_FILTER", "app:2");
        assertThat((old ? launch.withLibraries("3.4.3", "jboss-logging-.*") : launch)
                        .run(Program.class)
                        .expect(0)
                        .stderr())
                .contains("app --> loaded 3 rows");
    }
}
