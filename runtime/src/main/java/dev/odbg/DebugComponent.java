package dev.odbg;

/**
 * Who speaks. Keep a component in a {@code static final} field: its info lines then cost nothing while they are off.
 *
 * <p>The five notices ({@link #message}, {@link #warning}, {@link #failure}, {@link #report} and {@link #fatal}) are
 * always on, and reach stderr and every running recording.
 */
public interface DebugComponent {
    /** Returns the name that filters match. */
    String name();

    /** Returns the channel of the type {@code default}. */
    DebugChannel channel();

    /** Returns the channel of a built-in type. */
    DebugChannel channel(DebugType type);

    /** Returns the channel of the type with this name. It costs a map look-up, so keep the result. */
    DebugChannel channel(String type);

    /**
     * Returns an info line about a device. It prints as a debug line if the filter selects the type of its flag, else
     * after {@code <component> device N info: } if the info mask has one of its {@link InfoFlags}.
     */
    Statement info(int flags, int device);

    /** With {@code toStdout}, returns an info line that always prints, on stdout only. Otherwise it is {@link #info}. */
    Statement dumpInfo(boolean toStdout, int flags, int device);

    /** Returns a notice that prints after {@code <component> message: }. */
    Statement message();

    /** Returns a notice that prints after {@code <component> warning: }. */
    Statement warning();

    /** Returns a notice that prints after {@code <component> error: }. */
    Statement failure();

    /** Returns a notice that is a debug line if the filter selects {@code Error}, else like {@link #failure}. */
    Statement report();

    /**
     * Returns a notice that prints after {@code <component> fatal error N: }. Writing it saves the running recordings
     * and halts the JVM with status 134, without running shutdown hooks.
     */
    Statement fatal(int code);
}
