package dev.odbg.statement;

import static java.util.Objects.requireNonNull;

import dev.odbg.DebugStream;
import dev.odbg.argument.Guarded;
import dev.odbg.argument.Texts;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.GatedText;
import dev.odbg.events.message.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects what a {@code write} callback adds, with its level gates. */
final class MessageStream implements DebugStream {
    private final BoundedText text = new BoundedText();
    private final List<GatedText.Part> parts = new ArrayList<>();
    private final int statementLevel;
    private final int realLevel;
    private final Texts how;
    private boolean only;
    private int gate;
    private int partStart;
    private boolean dependsOnLevel;

    private MessageStream(int statementLevel, int realLevel, Texts how) {
        this.statementLevel = statementLevel;
        this.realLevel = realLevel;
        this.how = how;
    }

    static Content collect(
            int statementLevel, int realLevel, Texts how, @Nullable Consumer<? super DebugStream> callback) {
        MessageStream stream = new MessageStream(statementLevel, realLevel, how);
        if (realLevel != Filter.NONE) {
            String failure =
                    Guarded.run("the callback", () -> requireNonNull(callback).accept(stream));
            if (failure != null) {
                stream.resetLevel().add(failure);
            }
        }
        return stream.content();
    }

    @Override
    public DebugStream add(@Nullable Object value) {
        // No destination can show what is gated above the highest real level, so that is not even made.
        if (gate <= realLevel && !text.isCut()) {
            text.add(how.of(value));
        }
        return this;
    }

    @Override
    public DebugStream pointer(long address) {
        return add(Notation.pointer(address));
    }

    @Override
    public DebugStream ifLevel(int level) {
        // The real level is never below the statement's.
        return gate(false, level <= statementLevel ? 0 : level);
    }

    @Override
    public DebugStream onlyLevel(int level) {
        return gate(true, level);
    }

    @Override
    public DebugStream resetLevel() {
        return gate(false, 0);
    }

    @Override
    public int level() {
        return realLevel;
    }

    private DebugStream gate(boolean exactly, int level) {
        if (exactly != only || level != gate) {
            endPart();
            only = exactly;
            gate = level;
        }
        return this;
    }

    private void endPart() {
        if (text.length() > partStart) {
            parts.add(new GatedText.Part(only, gate, text.since(partStart)));
            dependsOnLevel |= only || gate > 0;
            partStart = text.length();
        }
    }

    private Content content() {
        resetLevel();
        if (!dependsOnLevel) {
            return Content.of(text.toString());
        }
        endPart();
        if (text.isCut()) {
            parts.add(new GatedText.Part(false, 0, BoundedText.CUT_MARK));
        }
        GatedText gates = new GatedText(parts);
        return new Content(gates.resolve(realLevel), List.of(), false, gates);
    }
}
