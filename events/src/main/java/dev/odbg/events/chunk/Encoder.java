package dev.odbg.events.chunk;

import java.io.ByteArrayOutputStream;

/** Writes numbers and strings as {@link Cursor} reads them. */
final class Encoder extends ByteArrayOutputStream {
    Encoder number(long value) {
        long rest = value;
        // A ninth byte has eight bits of the number.
        for (int i = 0; i < 8 && rest >>> 7 != 0; i++, rest >>>= 7) {
            write((int) rest | 0x80);
        }
        write((int) rest);
        return this;
    }

    void text(String text) {
        number(Cursor.CHARACTERS).number(text.length());
        text.chars().forEach(this::number);
    }
}
