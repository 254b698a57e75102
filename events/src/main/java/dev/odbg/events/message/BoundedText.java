package dev.odbg.events.message;

/** Collects the text of one message, and cuts it with a mark where it passes the limit. */
public final class BoundedText {
    /** The most characters that a message keeps. */
    public static final int LIMIT = 1 << 20;

    public static final String CUT_MARK = "[odbg: cut at 1 MiB]";

    private final StringBuilder text;
    private boolean cut;

    public BoundedText() {
        this(96);
    }

    public BoundedText(long expectedLength) {
        text = new StringBuilder((int) Math.min(expectedLength, LIMIT));
    }

    public static String cut(String text) {
        return text.length() <= LIMIT ? text : new BoundedText().add(text).toString();
    }

    /** Returns at most so many of the first characters, and never half of a surrogate pair. */
    public static String head(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(
                0, length > 0 && Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
    }

    public BoundedText add(String part) {
        if (cut) {
            return this;
        }
        int room = LIMIT - text.length();
        if (part.length() <= room) {
            text.append(part);
        } else {
            text.append(head(part, room));
            cut = true;
        }
        return this;
    }

    public boolean isCut() {
        return cut;
    }

    public int length() {
        return text.length();
    }

    /** Returns the text from an earlier {@link #length} on, without the mark. */
    public String since(int start) {
        return text.substring(start);
    }

    @Override
    public String toString() {
        return cut ? text + CUT_MARK : text.toString();
    }

    /** Returns the text with its middle left out if it is longer than that. */
    public static String abridged(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int tail = text.length() - length / 2;
        return head(text, length / 2 - 3) + "..."
                + text.substring(Character.isLowSurrogate(text.charAt(tail)) ? tail + 1 : tail);
    }
}
