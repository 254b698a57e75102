package dev.odbg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.events.message.Content;
import dev.odbg.events.message.Template;
import dev.odbg.events.settings.EventNames;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import one.jfr.JfrReader;
import one.jfr.event.Event;

/** A peer of {@code odbg print}: classic text from async-profiler's {@link JfrReader}, unordered and unchecked. */
public final class ReaderExporter {
    private ReaderExporter() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, String> prefixes = new HashMap<>();
        try (JfrReader reader = new JfrReader(arguments[0]);
                OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16)) {
            reader.stopAtNewChunk = true;
            while (reader.hasMoreChunks()) {
                register(reader);
                for (Event event = reader.readEvent(); event != null; event = reader.readEvent()) {
                    if (event instanceof Line line) {
                        String prefix = prefixes.getOrDefault(line.component, line.component);
                        out.write((prefix + " --> " + line.text + "\n").getBytes(UTF_8));
                    } else if (event instanceof Prefix declared) {
                        prefixes.put(declared.component, declared.prefix);
                    }
                }
            }
        }
    }

    private static void register(JfrReader reader) {
        reader.registerEvent(EventNames.COMPONENT, Prefix.class);
        reader.typesByName.forEach((name, type) -> {
            if (name.startsWith(EventNames.PREFIX) && type.field("message") != null) {
                reader.registerEvent(name, Line.class);
            }
        });
    }

    private static int threadAfterDuration(JfrReader reader) {
        reader.getVarlong();
        return reader.getVarint();
    }

    /** A message. The reader calls the constructor. */
    public static final class Line extends Event {
        private final String component;
        private final String text;

        public Line(JfrReader reader) {
            super(reader.getVarlong(), threadAfterDuration(reader), reader.getVarint());
            // The level.
            reader.getVarint();
            component = reader.getString();
            String message = reader.getString();
            List<String> values = new ArrayList<>(Content.STORED_ARGUMENTS);
            while (values.size() < Content.STORED_ARGUMENTS) {
                String value = reader.getString();
                if (value == null) {
                    break;
                }
                values.add(value);
            }
            text = Template.render(message, values, values.size());
        }
    }

    /** A component's prefix. */
    public static final class Prefix extends Event {
        private final String component;
        private final String prefix;

        public Prefix(JfrReader reader) {
            super(reader.getVarlong(), threadAfterDuration(reader), reader.getVarint());
            component = reader.getString();
            prefix = reader.getString();
        }
    }
}
