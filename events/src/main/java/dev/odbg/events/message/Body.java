package dev.odbg.events.message;

/** What a message says, as it is written and as it is read back. */
public sealed interface Body permits Content, ApiCall, OffloadAction {
    /** Returns the text without a prefix. {@code realLevel} decides which parts of a stream with level gates show. */
    String text(int realLevel);
}
