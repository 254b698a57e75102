package dev.odbg.tools.sieve;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.Spelling;
import dev.odbg.events.message.Template;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows a word through the parts of a message in the order of its line: prefix, template, arguments, stack trace. */
final class WordSieve {
    /** A message whose parts are all shorter than this is not cut, and so has no mark of that. */
    private static final int LONGEST_PART = BoundedText.LIMIT / (Content.STORED_ARGUMENTS + 2);

    private static final String IN_A_DURATION = "0123456789. nums)";

    private record Component(String name, boolean inDebugPrefix) {}

    /** What a {@code form} field does to the line. An unusual one has a prefix or a text of its own. */
    private record Look(@Nullable Form form, boolean thrown, boolean timed, boolean unusual) {
        static final Look PLAIN = of(FormField.PLAIN);

        static Look of(FormField field) {
            return new Look(
                    field.form(),
                    field.thrown(),
                    field.liveNanos() >= 0,
                    field.prefix() != null
                            || field.gates() != null
                            || !field.spelling().equals(Spelling.USUAL));
        }
    }

    private final Word word;
    private final boolean mayEndInDuration;
    private final FieldCache<Look> looks = new FieldCache<>(form -> Look.of(FormField.decode(form)));
    private final FieldCache<Component> components;
    private final FieldCache<Word.Part> pooled = new FieldCache<>(this::part);

    /** By the number of arguments, less one. */
    private final List<FieldCache<Word.Part[]>> templates = IntStream.rangeClosed(1, Content.STORED_ARGUMENTS)
            .mapToObj(count -> new FieldCache<Word.Part[]>(source -> pieces(source, count)))
            .toList();

    WordSieve(Word word, UnaryOperator<String> debugPrefixes) {
        this.word = word;
        mayEndInDuration = word.mayHave('(') || word.mayConsistOf(IN_A_DURATION);
        components = new FieldCache<>(name -> new Component(
                name,
                word.mayBeIn(
                        Form.DEBUG.prefix(name, debugPrefixes.apply(name), true).text())));
    }

    /** The text of a typed event or a traced call is made by code, so these always may. */
    boolean mayMatch(RawEvent event, Shape shape) {
        if (shape.message < 0) {
            return true;
        }
        Look look = event.isNull(shape.form) ? Look.PLAIN : looks.get(event, shape.form);
        return look.unusual
                || (mayEndInDuration && (shape.isSpan || look.timed))
                || mayBeInPrefix(components.get(event, shape.component), look.form)
                || mayBeInText(event, shape, look.thrown);
    }

    /** Both prefixes count, since {@code --debug} decides anew which one a message gets. */
    private boolean mayBeInPrefix(Component component, @Nullable Form form) {
        return component.inDebugPrefix
                || (form != null
                        && word.mayBeIn(form.prefix(component.name, component.name, false)
                                .text()));
    }

    private boolean mayBeInText(RawEvent event, Shape shape, boolean thrown) {
        int count = shape.arguments.length;
        while (count > 0 && event.isNull(shape.arguments[count - 1])) {
            count--;
        }
        long state = word.afterPrefix();
        if (thrown && count > 0 && after(state, event, shape.arguments[--count]) == Word.FOUND) {
            return true;
        }
        if (count == 0) {
            return after(state, event, shape.message) == Word.FOUND;
        }
        Word.Part[] pieces = templates.get(count - 1).get(event, shape.message);
        state = word.after(state, pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            state = word.after(after(state, event, shape.arguments[i - 1]), pieces[i]);
        }
        return state == Word.FOUND;
    }

    private long after(long state, RawEvent event, int field) {
        int ascii = event.asciiStart(field);
        if (ascii >= 0 && event.end(field) - ascii < LONGEST_PART) {
            return word.after(state, event.bytes, ascii, event.end(field));
        }
        return word.after(state, event.isPooled(field) ? pooled.get(event, field) : part(event.text(field)));
    }

    private Word.Part[] pieces(String source, int count) {
        if (source.length() >= LONGEST_PART) {
            return new Word.Part[] {part(source)};
        }
        Template template = Template.of(source, count);
        Word.Part[] pieces = new Word.Part[template.used() + 1];
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = word.part(template.piece(i));
        }
        return pieces;
    }

    private Word.Part part(String text) {
        return text.length() < LONGEST_PART ? word.part(text) : new Word.Part("", true, Word.FOUND);
    }
}
