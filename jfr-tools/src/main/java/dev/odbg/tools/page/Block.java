package dev.odbg.tools.page;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.odbg.tools.format.Json;
import dev.odbg.tools.format.Style;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** JSON that the page carries in gzip and base64, in which form no recorded text can end its element. */
final class Block {
    private static final int BUFFER = 1 << 16;

    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final String name;

    /** It grows in small pieces, for which a nearly full heap still has room. */
    private final ByteArrayBuilder packed = new ByteArrayBuilder();

    private long size;

    /** Past {@code room} bytes it only finds out its size. */
    Block(String name, long room, Content content) {
        this.name = name;
        OutputStream bounded = new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                size += length;
                if (size <= room) {
                    packed.write(bytes, offset, length);
                }
            }
        };
        try (OutputStream out = new BufferedOutputStream(new QuickGzip(bounded), BUFFER)) {
            content.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** {@code value} is made of maps, lists and scalars. */
    static Block of(String name, long room, Object value) {
        return new Block(name, room, out -> {
            try (JsonGenerator json = Json.generator(out, new Style(false, false))) {
                Json.write(json, value);
            }
        });
    }

    long size() {
        return size;
    }

    boolean isWhole() {
        return size == packed.size();
    }

    String name() {
        return name;
    }

    byte[] base64() {
        return Base64.getEncoder().encode(packed.toByteArray());
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
