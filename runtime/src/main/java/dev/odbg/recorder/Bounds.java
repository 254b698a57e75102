package dev.odbg.recorder;

import dev.odbg.console.Warnings;
import dev.odbg.events.settings.Amounts;
import dev.odbg.events.settings.Variable;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The limits of odbg's own recording, and the amounts that follow from them. */
public record Bounds(long maxSize, @Nullable Duration maxAge) {
    /** About what the metadata of every chunk takes. */
    static final long CHUNK_OVERHEAD = 150_000;

    private static final long MEBIBYTE = 1 << 20;

    public static Bounds fromEnvironment() {
        long size = read(Variable.MAX_SIZE, Amounts::bytes).orElse(100 * MEBIBYTE);
        if (size < MEBIBYTE) {
            Warnings.once("ODBG_MAX_SIZE: the least is 1m, which is used");
        }
        return new Bounds(
                Math.max(size, MEBIBYTE),
                read(Variable.MAX_AGE, Amounts::duration)
                        .filter(age -> !age.isZero())
                        .orElse(null));
    }

    /** Returns bounds that leave most of this free space alone. */
    Bounds within(long freeSpace) {
        return new Bounds(Math.max(MEBIBYTE, Math.min(maxSize, freeSpace / 4)), maxAge);
    }

    /** Small enough that the finished chunks, the current one and the ballast stay within twice the limit. */
    long chunkSize() {
        return Math.min(maxSize / 8, 12 * MEBIBYTE);
    }

    /** How much may be written between two looks at the disk. */
    long stride() {
        return Math.min(chunkSize(), 2 * MEBIBYTE);
    }

    /** Room that is held in a file, so that JFR can finish its chunk even if something else fills the disk at once. */
    long ballast() {
        return Math.max(MEBIBYTE / 4, Math.min(maxSize / 8, 4 * MEBIBYTE));
    }

    /** Recording pauses below this much free space: two strides of three-byte characters, and a chunk's own data. */
    long reserve() {
        return 6 * stride() + MEBIBYTE;
    }

    private static <T> Optional<T> read(Variable variable, Function<String, T> parser) {
        Variable.Value value = variable.read();
        if (value == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(parser.apply(value.text()));
        } catch (IllegalArgumentException e) {
            Warnings.once(value.source() + ": " + e.getMessage());
            return Optional.empty();
        }
    }
}
