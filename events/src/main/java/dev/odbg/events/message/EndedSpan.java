package dev.odbg.events.message;

/** A span's name, and the duration that its line shows. */
public record EndedSpan(Content name, long shownNanos) implements Body {
    @Override
    public String text(int realLevel) {
        return Notation.withDuration(name.text(realLevel), shownNanos);
    }

    @Override
    public <A, X extends Exception> void accept(Visitor<A, X> visitor, A argument) throws X {
        visitor.span(this, argument);
    }
}
