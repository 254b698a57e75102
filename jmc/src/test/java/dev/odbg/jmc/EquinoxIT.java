package dev.odbg.jmc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Launch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Installs the jar in Equinox, the framework of the desktop program, beside Mission Control's own bundles. */
class EquinoxIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theColumnTheRulesAndThePageAreFound(Jmc jmc) throws Exception {
        List<Path> bundles = new ArrayList<>(jmc.jars());
        bundles.addAll(List.of(
                Jmc.onClassPath("org.eclipse.equinox.common"), Jmc.onClassPath("org.eclipse.equinox.registry")));
        bundles.addAll(List.of(probeBundle(), Jmc.PLUG_IN));
        // Mission Control's parser also looks on the class path, so that must have nothing of the plug-in.
        String classPath = Jmc.onClassPath("org.eclipse.osgi") + File.pathSeparator + Jmc.TEST_CLASSES;
        List<String> arguments = new ArrayList<>(List.of(
                EquinoxLauncher.class.getName(),
                Recordings.stored("holding-jdk17.jfr").toString()));
        bundles.forEach(bundle -> arguments.add(bundle.toString()));

        String found = Jmc.java(Launch.in(folder), classPath, arguments).stdout();

        assertThat(found.lines())
                .contains("text: looked up broken")
                .contains("page: odbg")
                .containsOnlyOnce("rule: odbg.Errors WARNING")
                .filteredOn(line -> line.startsWith("rule: "))
                .hasSize(5);
    }

    /** The probe also declares the extension point of pages, whose own bundle is in no Maven repository. */
    private Path probeBundle() throws IOException {
        Manifest manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        headers.putValue("Manifest-Version", "1.0");
        headers.putValue("Bundle-ManifestVersion", "2");
        headers.putValue("Bundle-SymbolicName", EquinoxLauncher.PROBE_BUNDLE + ";singleton:=true");
        headers.putValue(
                "Require-Bundle",
                "org.eclipse.osgi,org.eclipse.equinox.common,org.eclipse.equinox.registry,"
                        + "org.openjdk.jmc.flightrecorder,org.openjdk.jmc.flightrecorder.rules");
        Path file = folder.resolve("probe.jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            String probe = EquinoxProbe.class.getName().replace('.', '/') + ".class";
            jar.putNextEntry(new JarEntry(probe));
            Files.copy(Jmc.TEST_CLASSES.resolve(probe), jar);
            jar.putNextEntry(new JarEntry("plugin.xml"));
            jar.write("<plugin><extension-point id='datapage' name='Pages'/></plugin>".getBytes(UTF_8));
        }
        return file;
    }
}
