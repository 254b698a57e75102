package dev.odbg.mask;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.GatedText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Masks a text that is stored in pieces, where a credential and its name can be in different ones. */
final class Pieces {
    /** A stream is scanned once for each level at which it reads differently, up to so many. */
    private static final int MOST_LEVELS = 32;

    private Pieces() {}

    /** Masks fixed texts and arguments, which take turns, in place. Returns whether a fixed text has changed. */
    static boolean mask(String[] pieces) {
        StringBuilder whole = new StringBuilder();
        int[] arguments = new int[pieces.length / 2 * 2];
        for (int i = 0; i < pieces.length; i++) {
            whole.append(pieces[i]);
            if (i < arguments.length) {
                arguments[i] = whole.length();
            }
        }
        String text = whole.toString();
        BitSet found = Secrets.find(text, arguments);
        boolean fixedChanged = false;
        for (int i = 0, start = 0; found != null && i < pieces.length; i++) {
            int end = start + pieces[i].length();
            BitSet here = found.get(start, end);
            // Punctuation between two hidden arguments, as in "{} {}", is the template's and stays.
            boolean joins = i % 2 == 0
                    && start > 0
                    && found.get(start - 1)
                    && !Chars.hasLetterOrDigit(text, start, start + here.length());
            if (!here.isEmpty() && !joins) {
                pieces[i] = replace(pieces[i], here);
                fixedChanged |= i % 2 == 0;
            }
            start = end;
        }
        return fixedChanged;
    }

    /** Returns the levels at which the stream may read differently. */
    static List<Integer> levels(GatedText gates) {
        Set<Integer> levels = new TreeSet<>();
        for (GatedText.Part part : gates.parts()) {
            levels.add(part.level());
            levels.add(part.level() + 1);
        }
        return new ArrayList<>(levels).subList(0, Math.min(levels.size(), MOST_LEVELS));
    }

    /** Hides what is a credential at any level. */
    static GatedText mask(GatedText gates) {
        List<GatedText.Part> parts = gates.parts();
        BitSet[] hidden = new BitSet[parts.size()];
        for (int i = 0; i < hidden.length; i++) {
            BitSet alone = Secrets.find(parts.get(i).text(), Secrets.NO_ARGUMENTS);
            hidden[i] = alone == null ? new BitSet(0) : alone;
        }
        for (int level : levels(gates)) {
            BitSet found = Secrets.find(gates.resolve(level), Secrets.NO_ARGUMENTS);
            for (int i = 0, start = 0; found != null && i < hidden.length; i++) {
                int end = start
                        + (parts.get(i).showsAt(level) ? parts.get(i).text().length() : 0);
                hidden[i].or(found.get(start, end));
                start = end;
            }
        }
        List<GatedText.Part> masked = new ArrayList<>();
        for (int i = 0; i < hidden.length; i++) {
            GatedText.Part part = parts.get(i);
            masked.add(new GatedText.Part(part.only(), part.level(), replace(part.text(), hidden[i])));
        }
        return new GatedText(masked);
    }

    static String replace(String text, BitSet hidden) {
        if (hidden.isEmpty()) {
            return text;
        }
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int start = hidden.nextSetBit(0); start >= 0; start = hidden.nextSetBit(from)) {
            out.append(text, from, start).append(Masking.MASK);
            from = hidden.nextClearBit(start);
        }
        return BoundedText.cut(out.append(text, from, text.length()).toString());
    }
}
