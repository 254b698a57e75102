package dev.odbg.tools.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.Arrays;

/** The bytes of one record, readable without a copy. */
public final class RecordBuffer extends OutputStream {
    private byte[] array = new byte[256];
    private int size;

    public byte[] array() {
        return array;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public void add(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        write(bytes, 0, bytes.length);
    }

    @Override
    public void write(int value) {
        makeRoom(1);
        array[size++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        makeRoom(length);
        System.arraycopy(bytes, offset, array, size, length);
        size += length;
    }

    private void makeRoom(int more) {
        if (more > array.length - size) {
            array = Arrays.copyOf(array, Math.max(size + more, array.length * 2));
        }
    }
}
