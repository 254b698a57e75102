package dev.odbg.events.schema;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.odbg.events.message.StandardType;
import dev.odbg.events.settings.EventNames;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes the event class of a debug type. The writers that it returns are events, whose class the caller registers. */
public final class TypeEvents {
    static final String NAME_MARKER = "odbg.NameOfTheType";
    static final String LABEL_MARKER = "Label of the type";
    static final String DESCRIPTION_MARKER = "Description of the type";

    private static final String TEMPLATE = "TemplateEvent";
    private static final AtomicInteger COPIES = new AtomicInteger();

    private TypeEvents() {}

    /** Defines a new event class, so call it once for a type, and only if {@link EventNames#canName} allows. */
    public static MessageWriter own(String type) throws IOException, ReflectiveOperationException {
        StandardType standard = StandardType.named(type);
        if (standard == StandardType.ERROR) {
            return new ErrorEvent();
        }
        // By the class itself, so that a tool that renames or prunes classes keeps up.
        String className = TemplateEvent.class.getName().replace('.', '/');
        String copyName = className + COPIES.incrementAndGet();
        String copy = template()
                .replace(constant(className), constant(copyName))
                .replace(constant("L" + className + ";"), constant("L" + copyName + ";"))
                .replace(constant(NAME_MARKER), constant(EventNames.of(type)))
                .replace(constant(LABEL_MARKER), constant(standard == null ? type : standard.label()))
                .replace(
                        constant(DESCRIPTION_MARKER),
                        constant(standard == null ? "Debug messages of the type " + type : standard.description()));
        Class<?> event = MethodHandles.lookup().defineClass(copy.getBytes(ISO_8859_1));
        return (MessageWriter) event.getDeclaredConstructor().newInstance();
    }

    public static MessageWriter shared(String type) {
        return new OtherTypeEvent(type);
    }

    /** Returns the class file with one character for each byte. */
    private static String template() throws IOException {
        try (InputStream in = TypeEvents.class.getResourceAsStream(TEMPLATE + ".class")) {
            if (in == null) {
                throw new FileNotFoundException(TEMPLATE + ".class");
            }
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }

    /** Returns a text's entry in a constant pool. Nothing refers to an entry by offset, so its length may change. */
    private static String constant(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream entry = new DataOutputStream(bytes);
        entry.writeByte(1);
        entry.writeUTF(text);
        return bytes.toString(ISO_8859_1);
    }
}
