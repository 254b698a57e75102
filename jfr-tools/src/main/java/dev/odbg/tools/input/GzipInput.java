package dev.odbg.tools.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.zip.GZIPInputStream;

/** The contents of a gzip file, and then whatever follows its last intact member, which the JDK drops without a word. */
final class GzipInput extends GZIPInputStream {
    private static final int TRAILER_LENGTH = 8;

    private final FileChannel file;
    private long filledTo;
    private boolean pastMembers;

    GzipInput(FileChannel file) throws IOException {
        super(Channels.newInputStream(file), 1 << 16);
        this.file = file;
    }

    static boolean startsAt(ByteBuffer bytes) {
        return bytes.limit() >= Short.BYTES && Short.toUnsignedInt(Short.reverseBytes(bytes.getShort(0))) == GZIP_MAGIC;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (!pastMembers) {
            int count = super.read(bytes, offset, length);
            if (count >= 0) {
                return count;
            }
            pastMembers = true;
            file.position(filledTo - inf.getRemaining() + TRAILER_LENGTH);
            skipPadding();
        }
        return in.read(bytes, offset, length);
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        filledTo = file.position();
    }

    /** Tools that write in blocks fill the last with zeros. */
    private void skipPadding() throws IOException {
        long position = file.position();
        InputStream rest = new BufferedInputStream(in);
        while (rest.read() == 0) {
            position++;
        }
        file.position(position);
    }
}
