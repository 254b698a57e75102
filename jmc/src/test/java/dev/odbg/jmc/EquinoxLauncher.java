package dev.odbg.jmc;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.CountDownLatch;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;
import org.osgi.framework.wiring.FrameworkWiring;

/** Starts Equinox with some bundles, and runs the probe in it. The arguments are a recording and the bundles. */
public final class EquinoxLauncher {
    static final String PROBE_BUNDLE = "org.openjdk.jmc.flightrecorder.ui";

    private EquinoxLauncher() {}

    public static void main(String[] args) throws Exception {
        Framework equinox = ServiceLoader.load(FrameworkFactory.class)
                .findFirst()
                .orElseThrow()
                .newFramework(Map.of(
                        "org.osgi.framework.storage",
                        Path.of("storage").toAbsolutePath().toString(),
                        // Eclipse's launcher sets this, and Mission Control's bundles reach the JDK's XML parser by it.
                        "osgi.compatibility.bootdelegation",
                        "true"));
        equinox.start();
        try {
            BundleContext context = equinox.getBundleContext();
            FrameworkWiring wiring = equinox.adapt(FrameworkWiring.class);
            List<Bundle> bundles = new ArrayList<>();
            for (int i = 1; i < args.length - 1; i++) {
                bundles.add(context.installBundle(Path.of(args[i]).toUri().toString()));
            }
            wiring.resolveBundles(bundles);

            // The last comes as one from the folder dropins does: after the others, and with a refresh of its host.
            bundles.add(
                    context.installBundle(Path.of(args[args.length - 1]).toUri().toString()));
            CountDownLatch refreshed = new CountDownLatch(1);
            wiring.refreshBundles(
                    List.of(named(bundles, "org.openjdk.jmc.flightrecorder")), event -> refreshed.countDown());
            refreshed.await();
            if (!wiring.resolveBundles(bundles)) {
                throw new AssertionError("a bundle does not resolve");
            }

            named(bundles, "org.eclipse.equinox.registry").start();
            named(bundles, PROBE_BUNDLE)
                    .loadClass("dev.odbg.jmc.EquinoxProbe")
                    .getMethod("run", BundleContext.class, String.class)
                    .invoke(null, context, args[0]);
        } finally {
            equinox.stop();
        }
    }

    private static Bundle named(List<Bundle> bundles, String name) {
        return bundles.stream()
                .filter(bundle -> name.equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow();
    }
}
