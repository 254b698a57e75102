package dev.odbg.bench;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.odbg.Odbg;
import dev.odbg.bridges.Bridge;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.schema.MessageWriter;
import dev.odbg.jul.OdbgHandler;
import dev.odbg.log4j.OdbgFilter;
import dev.odbg.logback.OdbgTurboFilter;
import dev.odbg.slf4j.OdbgProvider;
import dev.odbg.tools.Main;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jfr.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules for the published modules. They stand here because this module alone has all of them on its class path. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrls(Stream.of(
                            Filter.class,
                            Odbg.class,
                            Main.class,
                            Bridge.class,
                            OdbgProvider.class,
                            OdbgTurboFilter.class,
                            OdbgFilter.class,
                            OdbgHandler.class)
                    .map(ArchitectureTest::location)
                    .toList());

    private static URL location(Class<?> member) {
        return member.getProtectionDomain().getCodeSource().getLocation();
    }

    /** The public API calls its implementation, which implements the API's interfaces; the pattern leaves out dev.odbg. */
    @Test
    void noPackagesFormACycleExceptThroughThePublicApi() {
        slices().matching("dev.odbg.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAnyPackage("dev.odbg.offload"), alwaysTrue())
                .check(CLASSES);
    }

    /** Each of these modules has its classes in and below the package of its name. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "dev.odbg.tools",
                "dev.odbg.bridges",
                "dev.odbg.slf4j",
                "dev.odbg.logback",
                "dev.odbg.log4j",
                "dev.odbg.jul"
            })
    void aModuleUsesOnlyWhatTheRuntimeExportsToIt(String module) throws URISyntaxException {
        ModuleDescriptor runtime = ModuleFinder.of(Path.of(location(Odbg.class).toURI()))
                .find("dev.odbg")
                .orElseThrow()
                .descriptor();
        Set<String> hidden = new HashSet<>(runtime.packages());
        runtime.exports().stream()
                .filter(export -> !export.isQualified() || export.targets().contains(module))
                .forEach(export -> hidden.remove(export.source()));
        assertThat(hidden).isNotEmpty();
        noClasses()
                .that()
                .resideInAPackage(module + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(hidden.toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void onlyJfrWriterCommitsEvents() {
        assertThat(CLASSES.stream()
                        .filter(type -> !type.getPackageName().startsWith("dev.odbg.events."))
                        .filter(type -> type.getAccessesFromSelf().stream().anyMatch(ArchitectureTest::commits))
                        .map(type -> type.getName().replaceFirst("\\$.*", "")))
                .containsOnly("dev.odbg.destination.JfrWriter");
    }

    /** Method references count as well as calls. */
    private static boolean commits(JavaAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        return (access.getName().equals("commit") && owner.isAssignableTo(Event.class))
                || (access.getName().equals("write") && owner.isAssignableTo(MessageWriter.class));
    }
}
