package dev.odbg.tools.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.events.message.BoundedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Splits a log into lines, and cuts a line as a message would be cut. */
final class Lines {
    private final Reader in;
    private final char[] buffer = new char[1 << 16];
    private int position;
    private int limit;

    /** Otherwise a lone CR is taken for a progress bar's, and stays in its line unless it follows one of the runtime's. */
    private boolean crEndsLines;

    Lines(InputStream log) throws IOException {
        this.in = new InputStreamReader(log, UTF_8);
        for (int read = 0; read >= 0 && limit < buffer.length; limit += Math.max(0, read)) {
            read = in.read(buffer, limit, buffer.length - limit);
        }
        String start = new String(buffer, 0, limit);
        crEndsLines = start.indexOf('\n') < 0 && start.indexOf('\r') >= 0;
    }

    /** Returns null after the last line. */
    @Nullable
    String next() throws IOException {
        BoundedText line = null;
        int afterCr = 0;
        while (position < limit || fill()) {
            String part = readUpToEnd();
            boolean atEnd = position < limit;
            if (atEnd && skipEnd()) {
                return line == null ? part : line.add(part).toString();
            }
            line = (line == null ? new BoundedText() : line).add(part);
            if (atEnd) {
                if (LogParser.isOfRuntime(line.since(afterCr))) {
                    return line.toString();
                }
                afterCr = line.add("\r").length();
            }
        }
        return line == null ? null : line.toString();
    }

    private String readUpToEnd() {
        int start = position;
        int end = start;
        while (end < limit && (buffer[end] > '\r' || (buffer[end] != '\n' && buffer[end] != '\r'))) {
            end++;
        }
        position = end;
        return new String(buffer, start, end - start);
    }

    /** Passes an LF, CRLF or CR. Returns whether it ends a line whatever the line says. */
    private boolean skipEnd() throws IOException {
        if (buffer[position++] == '\r') {
            if ((position == limit && !fill()) || buffer[position] != '\n') {
                return crEndsLines;
            }
            position++;
        }
        crEndsLines = false;
        return true;
    }

    private boolean fill() throws IOException {
        position = 0;
        limit = Math.max(0, in.read(buffer));
        return limit > 0;
    }
}
