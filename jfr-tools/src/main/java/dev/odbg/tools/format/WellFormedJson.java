package dev.odbg.tools.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes U+FFFD for half a surrogate pair, which a cut string can end in, and at whose escape readers of JSON stop. */
final class WellFormedJson extends JsonGeneratorDelegate {
    private static final int REPLACEMENT = 0xFFFD;

    WellFormedJson(JsonGenerator generator) {
        // With false, writeObject comes through the methods below.
        super(generator, false);
    }

    @Override
    public void writeFieldName(String name) throws IOException {
        delegate.writeFieldName(mend(name));
    }

    @Override
    public void writeString(@Nullable String text) throws IOException {
        delegate.writeString(text == null ? null : mend(text));
    }

    private static String mend(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                int[] points = text.codePoints()
                        .map(point -> Character.getType(point) == Character.SURROGATE ? REPLACEMENT : point)
                        .toArray();
                return new String(points, 0, points.length);
            }
        }
        return text;
    }
}
