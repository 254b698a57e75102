package dev.odbg.events.message;

import org.jspecify.annotations.Nullable;

/**
 * A traced call that has ended.
 *
 * @param result what it returned, or the class of what it threw
 * @param failure the message of what it threw, or null if it returned
 */
public record ApiCall(
        String method,
        String arguments,
        String result,
        @Nullable String failure) implements Body {
    @Override
    public String text(int realLevel) {
        return text();
    }

    @Override
    public <A, X extends Exception> void accept(Visitor<A, X> visitor, A argument) throws X {
        visitor.call(this, argument);
    }

    public String text() {
        String call = "---> " + method + "(" + arguments + ")-> " + result;
        return BoundedText.cut(failure == null ? call : call + "\n     *Error Details* " + failure + " ");
    }
}
