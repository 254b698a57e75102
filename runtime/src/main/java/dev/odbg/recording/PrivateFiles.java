package dev.odbg.recording;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Makes files that only their owner can read. JFR keeps the mode of a file that exists. */
final class PrivateFiles {
    private PrivateFiles() {}

    static void create(Path file) throws IOException {
        if (!file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.write(file, new byte[0]);
            return;
        }
        Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rw-------");
        Set<OpenOption> fresh =
                Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
        Files.newByteChannel(file, fresh, PosixFilePermissions.asFileAttribute(ownerOnly))
                .close();
        if (Files.isRegularFile(file)) {
            Files.setPosixFilePermissions(file, ownerOnly);
        }
    }
}
