package dev.odbg.argument;

import dev.odbg.events.message.BoundedText;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.BufferOverflowException;
import org.jspecify.annotations.Nullable;

/** Lets the JDK's formatters write into a message. Once that is cut it fails, which stops a formatter that runs on. */
final class BoundedWriter extends Writer {
    private final BoundedText text;

    BoundedWriter(BoundedText text) {
        this.text = text;
    }

    @Override
    public void write(String part) {
        if (text.add(part).isCut()) {
            throw new BufferOverflowException();
        }
    }

    @Override
    public void write(String part, int offset, int length) {
        write(part.substring(offset, offset + length));
    }

    @Override
    public void write(int character) {
        write(String.valueOf((char) character));
    }

    @Override
    public void write(char[] part, int offset, int length) {
        write(new String(part, offset, length));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    /** Returns a printer for a stack trace, whose lines take none of the locks that a plain one takes. */
    PrintWriter lines() {
        return new PrintWriter(this) {
            @Override
            public void println(@Nullable Object line) {
                BoundedWriter.this.write(String.valueOf(line));
                BoundedWriter.this.write("\n");
            }
        };
    }
}
