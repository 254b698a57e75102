package dev.odbg.jmc.rules;

/**
 * Keeps recorded text from acting on what shows a result. Mission Control escapes HTML, but after that it makes a link
 * of {@code [title](address)}, puts the text into a JavaScript or JSON string as it is, and writes any character into XML.
 */
final class InertText {
    private InertText() {}

    /** Returns the text as a JSON string would spell it, and with a space that breaks each link. */
    static String of(String text) {
        StringBuilder out = new StringBuilder(text.length());
        text.replace("](", "] (").codePoints().forEach(c -> {
            if (c == '\\' || c == '"') {
                out.append('\\').append((char) c);
            } else if (isUnsafe(c)) {
                out.append(String.format("\\u%04x", c));
            } else {
                out.appendCodePoint(c);
            }
        });
        return out.toString();
    }

    private static boolean isUnsafe(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            default -> c == 0xfffe || c == 0xffff;
        };
    }
}
