package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.store.RunFolder;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Recorded;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;

/** A test of a {@link Service} that records into the folder {@code out}. */
@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
abstract class WithOwnRecording {
    @TempDir
    Path folder;

    Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    List<String> filesInOut() {
        return Stream.of(out("").toFile().list()).sorted().toList();
    }

    static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    static void assertPrivateAndWithoutSecrets(Path file) throws IOException {
        assertThat(mode(file)).isEqualTo("rw-------");
        assertThat(Files.readString(file, ISO_8859_1).contains(Service.SECRET))
                .as("%s has the secret", file)
                .isFalse();
        assertThat(Recorded.events(file, "jdk.(Initial.*|JVMInformation|ProcessStart|SystemProcess)"))
                .isEmpty();
    }

    /**
     * Counts a file with two names once. One that has gone by the end of the walk does not count, or a slow walk would
     * add old chunks to the ones that replaced them.
     */
    static long diskUse(Path folder) {
        Map<File, BasicFileAttributes> found = new HashMap<>();
        walk(folder.toFile(), found);
        found.keySet().removeIf(file -> !file.exists());
        Set<Object> seen = new HashSet<>();
        return found.values().stream()
                .filter(file -> seen.add(file.fileKey()))
                .mapToLong(BasicFileAttributes::size)
                .sum();
    }

    private static void walk(File file, Map<File, BasicFileAttributes> found) {
        File[] entries = file.listFiles();
        if (entries != null) {
            Stream.of(entries).forEach(entry -> walk(entry, found));
            return;
        }
        try {
            found.put(file, Files.readAttributes(file.toPath(), BasicFileAttributes.class));
        } catch (IOException e) {
            // It was deleted meanwhile.
        }
    }

    /** In one step as the program sees it, since it would add and remove files under a deletion that takes several. */
    void deleteTheRunsFolder() throws IOException {
        new RunFolder(Files.move(out("app.jfr.runs"), folder.resolve("deleted"))).delete();
    }

    void sayAndAwaitFlush(Child child, String word) throws IOException {
        Service.tell(child, "say " + word);
        Await.until("a flush", () -> Cli.run("print", out("app.jfr")).stdout().contains(word));
    }
}
