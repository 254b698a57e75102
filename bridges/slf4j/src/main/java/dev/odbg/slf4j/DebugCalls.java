package dev.odbg.slf4j;

import dev.odbg.bridges.Bridge;
import dev.odbg.bridges.Severity;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.helpers.AbstractLogger;

/** SLF4J's base class asks the guard before each call, and for these two levels a guard may say no to what odbg wants. */
abstract class DebugCalls extends AbstractLogger {
    private static final long serialVersionUID = 1;

    final transient Bridge bridge;

    DebugCalls(Bridge bridge) {
        this.bridge = bridge;
    }

    abstract void write(
            Severity severity,
            @Nullable Marker marker,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown,
            @Nullable Map<String, ?> keyValues);

    @Override
    public void trace(@Nullable String template) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, null, template, null, null, null);
        }
    }

    @Override
    public void trace(@Nullable String template, @Nullable Object a) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, null, template, new @Nullable Object[] {a}, null, null);
        }
    }

    @Override
    public void trace(@Nullable String template, @Nullable Object a, @Nullable Object b) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, null, template, new @Nullable Object[] {a, b}, null, null);
        }
    }

    @Override
    public void trace(@Nullable String template, @Nullable Object @Nullable ... arguments) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, null, template, arguments, null, null);
        }
    }

    @Override
    public void trace(@Nullable String template, @Nullable Throwable thrown) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, null, template, null, thrown, null);
        }
    }

    @Override
    public void trace(@Nullable Marker marker, @Nullable String template) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, marker, template, null, null, null);
        }
    }

    @Override
    public void trace(@Nullable Marker marker, @Nullable String template, @Nullable Object a) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, marker, template, new @Nullable Object[] {a}, null, null);
        }
    }

    @Override
    public void trace(@Nullable Marker marker, @Nullable String template, @Nullable Object a, @Nullable Object b) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, marker, template, new @Nullable Object[] {a, b}, null, null);
        }
    }

    @Override
    public void trace(@Nullable Marker marker, @Nullable String template, @Nullable Object @Nullable ... arguments) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, marker, template, arguments, null, null);
        }
    }

    @Override
    public void trace(@Nullable Marker marker, @Nullable String template, @Nullable Throwable thrown) {
        if (bridge.mayWant(Severity.TRACE)) {
            write(Severity.TRACE, marker, template, null, thrown, null);
        }
    }

    @Override
    public void debug(@Nullable String template) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, null, template, null, null, null);
        }
    }

    @Override
    public void debug(@Nullable String template, @Nullable Object a) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, null, template, new @Nullable Object[] {a}, null, null);
        }
    }

    @Override
    public void debug(@Nullable String template, @Nullable Object a, @Nullable Object b) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, null, template, new @Nullable Object[] {a, b}, null, null);
        }
    }

    @Override
    public void debug(@Nullable String template, @Nullable Object @Nullable ... arguments) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, null, template, arguments, null, null);
        }
    }

    @Override
    public void debug(@Nullable String template, @Nullable Throwable thrown) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, null, template, null, thrown, null);
        }
    }

    @Override
    public void debug(@Nullable Marker marker, @Nullable String template) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, marker, template, null, null, null);
        }
    }

    @Override
    public void debug(@Nullable Marker marker, @Nullable String template, @Nullable Object a) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, marker, template, new @Nullable Object[] {a}, null, null);
        }
    }

    @Override
    public void debug(@Nullable Marker marker, @Nullable String template, @Nullable Object a, @Nullable Object b) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, marker, template, new @Nullable Object[] {a, b}, null, null);
        }
    }

    @Override
    public void debug(@Nullable Marker marker, @Nullable String template, @Nullable Object @Nullable ... arguments) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, marker, template, arguments, null, null);
        }
    }

    @Override
    public void debug(@Nullable Marker marker, @Nullable String template, @Nullable Throwable thrown) {
        if (bridge.mayWant(Severity.DEBUG)) {
            write(Severity.DEBUG, marker, template, null, thrown, null);
        }
    }
}
