package dev.odbg.log4j;

import dev.odbg.bridges.Severity;
import java.util.Arrays;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.MessageFactory;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.logging.log4j.message.ParameterizedMessageFactory;
import org.apache.logging.log4j.message.ReusableMessageFactory;
import org.apache.logging.log4j.message.ReusableParameterizedMessage;
import org.apache.logging.log4j.util.MessageSupplier;
import org.apache.logging.log4j.util.Supplier;
import org.jspecify.annotations.Nullable;

/** A call to Log4j, in odbg's terms. Making one runs the application's code, whose failure costs only its text. */
@SuppressWarnings("ArrayRecordComponent")
record Call(
        @Nullable String template,
        @Nullable Object @Nullable [] arguments,
        @Nullable Throwable thrown) {
    /** Stands for a null array of arguments, with which the adapters of other APIs ask before they add a throwable. */
    static final Object[] UNSEEN = {};

    // The numbers of Log4j's levels, which fall as the severity rises. Reading them from Level would not be a constant.
    private static final int ERROR = 200;
    private static final int WARN = 300;
    private static final int INFO = 400;
    private static final int DEBUG = 500;

    static Severity severityOf(Level level) {
        int number = level.intLevel();
        if (number > INFO) {
            return number > DEBUG ? Severity.TRACE : Severity.DEBUG;
        }
        return number > WARN ? Severity.INFO : number > ERROR ? Severity.WARN : Severity.ERROR;
    }

    /** Whether a filter sees all of a call. It does not see the suppliers of arguments, or that it is a {@code printf}. */
    @SuppressWarnings("ReferenceEquality")
    static boolean isWhole(@Nullable Object message, @Nullable Object @Nullable [] arguments, MessageFactory factory) {
        if (arguments == null || !(message instanceof String text)) {
            return message != null;
        }
        if (arguments.length == 0) {
            return arguments != UNSEEN
                    && !(hasBraces(factory) ? text.contains("{}") : text.contains("%") || text.contains("{"));
        }
        return !hasBraces(factory) || text.indexOf('%') < 0 || text.contains("{}");
    }

    @SuppressWarnings("deprecation")
    static boolean isSupplier(@Nullable Object message) {
        return !(message instanceof String) && (message instanceof Supplier<?> || message instanceof MessageSupplier);
    }

    @SuppressWarnings("deprecation")
    static Call of(
            @Nullable Object message,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown,
            MessageFactory factory) {
        try {
            if (message instanceof String text) {
                if (arguments == null || arguments.length == 0) {
                    return new Call(text, null, thrown);
                }
                return hasBraces(factory)
                        ? withBraces(text, arguments, thrown)
                        : of(factory.newMessage(text, arguments), thrown);
            }
            Object value = message instanceof Supplier<?> supplier
                    ? supplier.get()
                    : message instanceof MessageSupplier supplier ? supplier.get() : message;
            return value instanceof Message made ? of(made, thrown) : new Call(String.valueOf(value), null, thrown);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            return failed(e, thrown);
        }
    }

    @SuppressWarnings("deprecation")
    static Call of(Message message, @Nullable Throwable given) {
        try {
            Throwable thrown = given != null ? given : message.getThrowable();
            return message instanceof ParameterizedMessage || message instanceof ReusableParameterizedMessage
                    ? withBraces(message.getFormat(), message.getParameters(), thrown)
                    : new Call(message.getFormattedMessage(), null, thrown);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            return failed(e, given);
        }
    }

    private static Call failed(Throwable cause, @Nullable Throwable thrown) {
        return new Call(
                "[FAILED to make the message: {}]",
                new Object[] {cause.getClass().getName()},
                thrown);
    }

    /** Unlike SLF4J, Log4j takes a last throwable as an argument if there is a place for it. */
    private static Call withBraces(
            @Nullable String template, @Nullable Object @Nullable [] arguments, @Nullable Throwable thrown) {
        if (template != null
                && arguments != null
                && arguments.length > 0
                && arguments[arguments.length - 1] instanceof Throwable last
                && ParameterizedMessage.countArgumentPlaceholders(template) >= arguments.length) {
            @Nullable Object[] copy = Arrays.copyOf(arguments, arguments.length, Object[].class);
            copy[copy.length - 1] = last.toString();
            return new Call(template, copy, thrown);
        }
        return new Call(template, arguments, thrown);
    }

    private static boolean hasBraces(MessageFactory factory) {
        return factory instanceof ReusableMessageFactory || factory instanceof ParameterizedMessageFactory;
    }
}
