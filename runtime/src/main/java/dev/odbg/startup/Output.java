package dev.odbg.startup;

import dev.odbg.events.settings.Variable;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * The destinations that {@code ODBG_OUTPUT} names.
 *
 * @param file where odbg saves a recording of its own, or null
 */
record Output(boolean stderr, boolean needsJfr, @Nullable String file) {
    static Output fromEnvironment(List<String> problems) {
        Variable.Value value = Variable.OUTPUT.read();
        if (value == null) {
            return new Output(true, false, null);
        }
        boolean stderr = false;
        boolean jfr = false;
        String file = null;
        StringTokenizer parts = new StringTokenizer(value.text(), ",;");
        while (parts.hasMoreTokens()) {
            String part = Variable.clean(parts.nextToken());
            boolean isFile = part.toLowerCase(Locale.ROOT).endsWith(".jfr");
            if (part.equalsIgnoreCase("stderr")) {
                stderr = true;
            } else if (part.equalsIgnoreCase("jfr")) {
                jfr = true;
            } else if (isFile && file == null) {
                file = part;
            } else if (isFile) {
                problems.add(value.source() + ": odbg saves one recording, so '" + part + "' is left out");
            } else if (!part.isEmpty()) {
                problems.add(value.source() + ": '" + part
                        + "' is not stderr, jfr or a path ending in .jfr; messages go to stderr");
                stderr = true;
            }
        }
        boolean needsJfr = jfr || file != null;
        return new Output(stderr || !needsJfr, needsJfr, file);
    }
}
