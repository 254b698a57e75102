package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Recorded;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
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

    /** Counts a file with two names once. */
    static long diskUse(Path folder) {
        return diskUse(folder.toFile(), new HashSet<>());
    }

    private static long diskUse(File file, Set<Object> seen) {
        File[] entries = file.listFiles();
        if (entries != null) {
            return Stream.of(entries).mapToLong(entry -> diskUse(entry, seen)).sum();
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(file.toPath(), BasicFileAttributes.class);
            return seen.add(attributes.fileKey()) ? attributes.size() : 0;
        } catch (IOException deletedMeanwhile) {
            return 0;
        }
    }

    void sayAndAwaitFlush(Child child, String word) throws IOException {
        Service.tell(child, "say " + word);
        Await.until("a flush", () -> Cli.run("print", out("app.jfr")).stdout().contains(word));
    }
}
