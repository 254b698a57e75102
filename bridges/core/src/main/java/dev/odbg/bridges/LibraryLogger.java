package dev.odbg.bridges;

import dev.odbg.Statement;
import dev.odbg.bridge.BridgedLogger;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One logger of a library. Its name is the component. */
public final class LibraryLogger {
    private final BridgedLogger statements;
    private final Bridge bridge;
    private final Guards guards;

    LibraryLogger(String name, BridgedLogger statements, Bridge bridge) {
        this.statements = statements;
        this.bridge = bridge;
        this.guards = new Guards(name);
    }

    /**
     * Returns the statement for a call, or null if odbg has no use for it. A marker's name is the type of a debug message.
     *
     * @param written whether the library writes the call. If not, even INFO and above need a filter that selects the logger.
     */
    public @Nullable Statement statement(Severity severity, @Nullable String marker, boolean written) {
        Statement statement;
        if (severity.level() > 1) {
            statement = statements.debug(severity.level(), marker);
        } else if (severity == Severity.INFO) {
            statement = statements.message(written);
        } else {
            statement = severity == Severity.WARN ? statements.warning(written) : statements.error(written);
        }
        return statement.isEnabled() ? statement : null;
    }

    /** Whether the statement's messages go nowhere unless their request fails. */
    public static boolean isOnlyHeld(Statement statement) {
        return BridgedLogger.isOnlyHeld(statement);
    }

    /**
     * Whether {@code isDebugEnabled()} or its like may say yes for odbg's sake, where the library says no. It may not if the
     * calling code would then write other lines to the program's own log. Call it from within that method.
     *
     * @param lowestWritten the lowest level that the library writes for this logger
     */
    public boolean maySayYes(Severity asked, Severity lowestWritten) {
        return guards.maySayYes(asked, lowestWritten);
    }

    /**
     * Like {@link #maySayYes}, for a library whose guards do not ask the bridge. It judges by the class that the logger is
     * named after, if {@code loader} has one.
     */
    public boolean mayAlwaysSayYes(Severity asked, Severity lowestWritten, @Nullable ClassLoader loader) {
        return guards.mayAlwaysSayYes(asked, lowestWritten, loader);
    }

    /**
     * Writes one call, with the calling thread's MDC. The template has {@code {}} for each argument, by SLF4J's rules, and a
     * last argument that is a throwable counts as {@code thrown}. It never throws.
     */
    public void write(
            Statement statement,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown,
            @Nullable Map<String, ?> keyValues) {
        try {
            BridgedLogger.write(statement, template, arguments, thrown, bridge.mdc(), keyValues);
        } catch (Throwable e) {
            bridge.failed(e);
        }
    }

    /** Like {@link #write}, for a call that was made on another thread, with that thread's MDC. */
    public void writeWithMdc(
            Statement statement,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown,
            Map<String, ?> mdc) {
        BridgedLogger.write(statement, template, arguments, thrown, mdc, null);
    }
}
