package dev.odbg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.events.message.Template;
import dev.odbg.events.settings.EventNames;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.EventStream;
import jdk.jfr.consumer.RecordedEvent;

/** The peer of {@code odbg print}: classic text from the JDK's ordered {@link EventStream}. */
final class StreamExporter {
    private static final List<String> ARGUMENTS = List.of("arg1", "arg2", "arg3", "arg4");

    private StreamExporter() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, String> prefixes = new HashMap<>();
        try (EventStream stream = EventStream.openFile(Path.of(arguments[0]));
                PrintWriter out = new PrintWriter(
                        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16), false, UTF_8)) {
            stream.setOrdered(true);
            stream.setReuse(true);
            stream.onEvent(event -> {
                if (event.hasField("message")) {
                    String component = event.getString("component");
                    out.write(prefixes.getOrDefault(component, component) + " --> " + text(event) + "\n");
                } else if (event.getEventType().getName().equals(EventNames.COMPONENT)) {
                    prefixes.put(event.getString("component"), event.getString("prefix"));
                }
            });
            stream.start();
        }
    }

    private static String text(RecordedEvent event) {
        List<String> values = new ArrayList<>(ARGUMENTS.size());
        for (String field : ARGUMENTS) {
            String value = event.getString(field);
            if (value == null) {
                break;
            }
            values.add(value);
        }
        return Template.render(event.getString("message"), values, values.size());
    }
}
