package dev.odbg.jmc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.RegistryFactory;
import org.openjdk.jmc.common.item.Attribute;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.common.util.StateToolkit;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;
import org.openjdk.jmc.flightrecorder.rules.IRule;
import org.openjdk.jmc.flightrecorder.rules.RuleRegistry;
import org.openjdk.jmc.flightrecorder.rules.util.RulesToolkit;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.wiring.BundleWiring;

/** Runs as a bundle. It looks for each part of the plug-in where the desktop program does, and prints what it finds. */
public final class EquinoxProbe {
    private EquinoxProbe() {}

    public static void run(BundleContext context, String recording) throws Exception {
        IItemCollection items = JfrLoaderToolkit.loadEvents(new File(recording));
        items.values(Attribute.attr("text", "Text", UnitLookup.PLAIN_TEXT))
                .get()
                .forEach(text -> System.out.println("text: " + text));

        List<IRule> rules = new ArrayList<>(RuleRegistry.getRules());
        for (IConfigurationElement provider : extensions("org.openjdk.jmc.flightrecorder.rules.ruleProvider")) {
            ClassLoader loader =
                    contributor(context, provider).adapt(BundleWiring.class).getClassLoader();
            ServiceLoader.load(IRule.class, loader).forEach(rules::add);
        }
        for (var result : RulesToolkit.evaluateParallel(rules, items, null, 0).entrySet()) {
            System.out.println("rule: " + result.getKey().getId() + " "
                    + result.getValue().get().getSeverity());
        }

        for (IConfigurationElement pages : extensions("org.openjdk.jmc.flightrecorder.ui.datapage")) {
            IPath file = IPath.fromPortableString(pages.getAttribute("file"));
            try (InputStream xml = FileLocator.openStream(contributor(context, pages), file, false)) {
                System.out.println("page: "
                        + StateToolkit.fromXMLString(new String(xml.readAllBytes(), UTF_8))
                                .getChild("page")
                                .getChild("state")
                                .getAttribute("name"));
            }
        }
    }

    private static IConfigurationElement[] extensions(String point) {
        return RegistryFactory.getRegistry().getConfigurationElementsFor(point);
    }

    private static Bundle contributor(BundleContext context, IConfigurationElement element) {
        return Arrays.stream(context.getBundles())
                .filter(bundle -> element.getContributor().getName().equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow();
    }
}
