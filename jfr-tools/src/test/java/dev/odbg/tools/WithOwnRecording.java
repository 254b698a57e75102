package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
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

    void sayAndAwaitFlush(Child child, String word) throws IOException {
        Service.tell(child, "say " + word);
        Await.until("a flush", () -> Cli.run("print", out("app.jfr")).stdout().contains(word));
    }
}
