package dev.odbg.tools.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What Linux tells about a process. Elsewhere, every answer is yes. */
final class Procfs {
    private static final long SIGQUIT = 1 << 2;

    private Procfs() {}

    /** A killed JVM leaves its entry in the list of JVMs, and another process can get its id. */
    static boolean mayHaveJvm(long pid) {
        try (Stream<String> mappings = Files.lines(Path.of("/proc/" + pid + "/maps"), ISO_8859_1)) {
            return mappings.anyMatch(line -> line.contains("libjvm"));
        } catch (IOException | UncheckedIOException noSuchList) {
            return true;
        }
    }

    /** Attaching asks for a missing socket with SIGQUIT, which ends a JVM that runs with {@code -Xrs}. */
    static boolean survivesAttaching(long pid) {
        try {
            List<String> status = Files.readAllLines(Path.of("/proc/" + pid + "/status"), ISO_8859_1);
            String socket = "tmp/.java_pid" + lastWord(status, "NSpid:").orElse(Long.toString(pid));
            return lastWord(status, "SigCgt:")
                            .map(caught -> (Long.parseUnsignedLong(caught, 16) & SIGQUIT) != 0)
                            .orElse(true)
                    || Files.exists(Path.of("/proc/" + pid + "/root", socket));
        } catch (IOException noSuchFile) {
            return true;
        }
    }

    private static Optional<String> lastWord(List<String> status, String key) {
        return status.stream()
                .filter(line -> line.startsWith(key))
                .map(line -> line.substring(line.lastIndexOf('\t') + 1))
                .findAny();
    }
}
