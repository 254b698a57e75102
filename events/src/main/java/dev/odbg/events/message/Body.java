package dev.odbg.events.message;

/** What a message says, as it is written and as it is read back. */
public sealed interface Body permits Content, EndedSpan, ApiCall, OffloadAction {
    /** The real level that stands for the one at which a message was recorded. */
    int AS_RECORDED = Integer.MIN_VALUE;

    /** Returns the text without a prefix. {@code realLevel} decides which parts of a stream with level gates show. */
    String text(int realLevel);

    <A, X extends Exception> void accept(Visitor<A, X> visitor, A argument) throws X;

    /** Code that must handle every kind of body. A new kind gets a method here, and the compiler finds the rest. */
    interface Visitor<A, X extends Exception> {
        void content(Content content, A argument) throws X;

        void span(EndedSpan span, A argument) throws X;

        void call(ApiCall call, A argument) throws X;

        void launch(OffloadAction.Launch launch, A argument) throws X;

        void copy(OffloadAction.Copy copy, A argument) throws X;

        void mapEntry(OffloadAction.MapEntry entry, A argument) throws X;
    }
}
