package dev.odbg.spring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.jul.OdbgHandler;
import dev.odbg.testing.Await;
import dev.odbg.testing.Launch;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.apache.catalina.Context;
import org.apache.catalina.loader.WebappLoader;
import org.apache.catalina.startup.Tomcat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.web.embedded.tomcat.TomcatEmbeddedWebappClassLoader;

/** Tomcat logs each thread that has a stopping application's class loader, and each use of that loader afterwards. */
class StoppingTomcatTest {
    /** Keeps odbg's thread in the middle of a look at the loggers. */
    static final class Detains extends Logger {
        final CompletableFuture<Void> reached = new CompletableFuture<>();
        final CompletableFuture<Void> freed = new CompletableFuture<>();

        Detains() {
            super("detains", null);
        }

        @Override
        public String getName() {
            if (Thread.currentThread().getName().startsWith("odbg")) {
                reached.complete(null);
                freed.join();
            }
            return super.getName();
        }
    }

    static final class Stops {
        public static void main(String[] arguments) throws Exception {
            boolean boot = arguments[0].equals("Boot's");
            Tomcat tomcat = new Tomcat();
            tomcat.setBaseDir(Path.of("tomcat").toAbsolutePath().toString());
            Context context = tomcat.addContext("", null);
            if (boot) {
                WebappLoader loader = new WebappLoader();
                loader.setLoaderInstance(new TomcatEmbeddedWebappClassLoader(ClassLoader.getSystemClassLoader()));
                context.setLoader(loader);
            }
            tomcat.start();
            Thread.currentThread().setContextClassLoader(context.getLoader().getClassLoader());
            Logger.getLogger("").addHandler(new OdbgHandler());
            Thread own = new Thread(new CompletableFuture<>()::join, "of the program");
            own.setDaemon(true);
            own.start();

            Detains detains = new Detains();
            LogManager.getLogManager().addLogger(detains);
            Await.until("a look at the loggers", detains.reached::isDone);
            tomcat.stop();
            detains.freed.complete(null);
            Logger later = Logger.getLogger("later");
            Await.until("a look at a later logger", () -> later.isLoggable(Level.FINE));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Tomcat's", "Boot's"})
    void itsLogHasNothingAboutOdbg(String loader, @TempDir Path folder) throws Exception {
        assertThat(Launch.in(folder)
                        .env("ODBG_FILTER", "later:2")
                        .env("ODBG_OUTPUT", "a.jfr")
                        .run(Stops.class, loader)
                        .expect(0)
                        .stderr())
                .contains("started a thread named [of the program]")
                .doesNotContain("odbg logger levels", "Illegal access");
    }
}
