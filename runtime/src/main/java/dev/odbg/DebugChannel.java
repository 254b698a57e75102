package dev.odbg;

/**
 * One component's messages of one type. As a {@link Statement} it writes at level 1.
 *
 * <p>In a {@code static final} field, a statement that is off compiles to nothing. Elsewhere it costs a field read.
 */
public interface DebugChannel extends Statement {
    /** Returns a statement at this level; below 0 counts as 0. It holds the present decision: use it, don't keep it. */
    Statement at(int level);
}
