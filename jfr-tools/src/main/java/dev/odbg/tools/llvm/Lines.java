package dev.odbg.tools.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.events.message.BoundedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Splits a log at {@code \n} and {@code \r\n} only, and cuts a line as a message would be cut. */
final class Lines {
    private final Reader in;
    private final char[] buffer = new char[1 << 16];
    private int position;
    private int limit;

    Lines(InputStream log) {
        this.in = new InputStreamReader(log, UTF_8);
    }

    /** Returns null after the last line. */
    @Nullable
    String next() throws IOException {
        BoundedText line = null;
        while (position < limit || fill()) {
            int start = position;
            while (position < limit && buffer[position] != '\n') {
                position++;
            }
            String part = new String(buffer, start, position - start);
            if (position < limit) {
                position++;
                String whole = line == null ? part : line.add(part).toString();
                return whole.endsWith("\r") ? whole.substring(0, whole.length() - 1) : whole;
            }
            line = (line == null ? new BoundedText() : line).add(part);
        }
        return line == null ? null : line.toString();
    }

    private boolean fill() throws IOException {
        position = 0;
        limit = Math.max(0, in.read(buffer));
        return limit > 0;
    }
}
