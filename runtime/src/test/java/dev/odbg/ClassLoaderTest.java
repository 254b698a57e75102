package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassLoaderTest {
    @Test
    void anApplicationThatStartedOdbgInItsParentLoaderCanBeCollected(@TempDir Path folder) throws Exception {
        assertThat(Launch.in(folder)
                        .env("ODBG_FILTER", "1")
                        .env("OFFLOAD_TRACE", "1")
                        .env("ODBG_OUTPUT", "a.jfr")
                        .run(Container.class)
                        .expect(0)
                        .stdout())
                .isEqualTo("collected\n");
        assertThat(Recorded.messages(folder.resolve("a.jfr"))).hasSize(3);
    }

    public static final class Application implements Runnable {
        @Override
        public void run() {
            try (Scope scope = Odbg.scope("request", "2")) {
                Odbg.component("app").channel("Own").at(2).log("{} {}", this, new IOException());
                Odbg.component("app").channel().span("span").close();
                Odbg.trace(Runnable.class, () -> {}).run();
            }
        }
    }

    static final class Container {
        public static void main(String[] arguments) throws Exception {
            WeakReference<ClassLoader> loader = deploy();
            Await.until("the loader to be collected", () -> {
                System.gc();
                return loader.get() == null;
            });
            System.out.println("collected");
        }

        private static WeakReference<ClassLoader> deploy() throws Exception {
            String name = Container.class.getName().replace("Container", "Application");
            URL classes = Container.class.getProtectionDomain().getCodeSource().getLocation();
            ClassLoader loader = new URLClassLoader(new URL[] {classes}) {
                @Override
                protected Class<?> loadClass(String wanted, boolean resolve) throws ClassNotFoundException {
                    return wanted.equals(name) ? findClass(wanted) : super.loadClass(wanted, resolve);
                }
            };
            Thread request = new Thread(
                    (Runnable) loader.loadClass(name).getConstructor().newInstance());
            request.setContextClassLoader(loader);
            request.start();
            request.join();
            return new WeakReference<>(loader);
        }
    }

    public static final class Bundling implements Runnable {
        @Override
        public void run() {
            new Application().run();
            Odbg.trace(Runnable.class, new FutureTask<>(() -> "of one of the JDK's classes"))
                    .run();
            Odbg.component("app").warning().log("a notice");
        }
    }

    static final class Redeploys {
        public static void main(String[] arguments) throws Exception {
            List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                loaders.add(new WeakReference<>(deploy().getClass().getClassLoader()));
            }
            Runnable last = deploy();
            Await.until("the loaders to be collected", () -> {
                System.gc();
                return loaders.stream().allMatch(loader -> loader.get() == null);
            });
            Recorded.record(Path.of("a.jfr"), Map.of(), last);
        }

        private static Runnable deploy() throws Exception {
            List<URL> path = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                path.add(Path.of(entry).toUri().toURL());
            }
            ClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
            Runnable application = (Runnable)
                    loader.loadClass(Bundling.class.getName()).getConstructor().newInstance();
            Thread.currentThread().setContextClassLoader(loader);
            application.run();
            Thread.currentThread().setContextClassLoader(null);
            return application;
        }
    }

    @Test
    void applicationsThatBundleOdbgAreCollectedAndTheLiveOneStillFindsARecording(@TempDir Path folder)
            throws Exception {
        Launch.in(folder)
                .env("ODBG_FILTER", "1")
                .env("OFFLOAD_TRACE", "1")
                .run(Redeploys.class)
                .expect(0);
        assertThat(Recorded.messages(folder.resolve("a.jfr"))).hasSize(5);
    }
}
