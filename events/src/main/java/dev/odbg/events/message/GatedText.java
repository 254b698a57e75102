package dev.odbg.events.message;

import java.util.List;

/** The text of a stream whose parts show only at some real levels. */
public record GatedText(List<Part> parts) {
    /** Text that shows at exactly {@code level} if {@code only}, else at that level and above. */
    public record Part(boolean only, int level, String text) {
        public boolean showsAt(int realLevel) {
            return only ? realLevel == level : realLevel >= level;
        }
    }

    public String resolve(int realLevel) {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            if (part.showsAt(realLevel)) {
                text.append(part.text());
            }
        }
        return text.toString();
    }
}
