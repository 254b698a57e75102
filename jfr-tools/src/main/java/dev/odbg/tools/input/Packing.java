package dev.odbg.tools.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import org.openjdk.jmc.common.io.IOToolkit;

/** The three ways in which Mission Control reads a packed recording: gzip, zip and LZ4. */
final class Packing {
    private static final int ZIP = 0x504b_0304;
    private static final int LZ4 = 0x0422_4d18;

    private Packing() {}

    static boolean startsAt(ByteBuffer bytes) {
        return GzipInput.startsAt(bytes) || isZip(bytes) || hasMagic(bytes, LZ4);
    }

    static boolean isZip(ByteBuffer start) {
        return hasMagic(start, ZIP);
    }

    /**
     * Returns the contents, and for a zip file a {@code ZipInputStream} at its first entry. Closing that closes the source.
     * JMC's call would drop what follows a gzip file's last member.
     */
    static InputStream open(Source source) throws IOException {
        return GzipInput.startsAt(source.start())
                ? new GzipInput(source.channel())
                : IOToolkit.openUncompressedStream(new BufferedInputStream(Channels.newInputStream(source.channel())));
    }

    private static boolean hasMagic(ByteBuffer start, int magic) {
        return start.limit() >= Integer.BYTES && start.getInt(0) == magic;
    }
}
