package dev.odbg.logback;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.filter.ThresholdFilter;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.Context;
import ch.qos.logback.core.filter.Filter;
import ch.qos.logback.core.spi.FilterAttachableImpl;
import dev.odbg.bridges.Bridge;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;
import org.slf4j.event.KeyValuePair;
import org.slf4j.spi.MDCAdapter;

/** What differs between Logback 1.2 and today, and what its API lacks. */
final class Versions {
    /** From 1.3 there is a fluent API, and only from 1.5.21 do turbo filters see its calls. */
    static final boolean HIDES_FLUENT_CALLS =
            has(ILoggingEvent.class, "getKeyValuePairs", 0) && !has(TurboFilter.class, "decide", 2);

    private Versions() {}

    /** Before 1.4.8, a context has no MDC of its own. */
    static Supplier<@Nullable Map<String, String>> mdcOf(Context context) {
        LoggerContext own = context instanceof LoggerContext loggers && has(LoggerContext.class, "getMDCAdapter", 0)
                ? loggers
                : null;
        return () -> {
            MDCAdapter mdc = own == null ? MDC.getMDCAdapter() : own.getMDCAdapter();
            return mdc instanceof LogbackMDCAdapter shared
                    ? shared.getPropertyMap()
                    : mdc == null ? null : mdc.getCopyOfContextMap();
        };
    }

    /** The list's type is not named here, since SLF4J 1.7 lacks it. */
    static @Nullable Map<String, ?> pairs(@Nullable List<?> keyValuePairs) {
        return Bridge.pairs(keyValuePairs, pair -> ((KeyValuePair) pair).key, pair -> ((KeyValuePair) pair).value);
    }

    /**
     * Puts a filter before an appender's own, and returns whether it could. The API can only add one last, or remove all of
     * them, which would let other threads' events through meanwhile.
     */
    @SuppressWarnings("unchecked")
    static boolean putFirst(Filter<ILoggingEvent> filter, Appender<ILoggingEvent> appender) {
        // A threshold never accepts an event outright, so a filter after it is as good.
        boolean lastWillDo = appender.getCopyOfAttachedFiltersList().stream()
                .allMatch(own -> own.getClass() == ThresholdFilter.class || own instanceof AppenderGuard);
        Object filters = fieldOf(fieldOf(appender, FilterAttachableImpl.class), List.class);
        if (filters != null) {
            ((List<Filter<ILoggingEvent>>) filters).add(0, filter);
        } else if (lastWillDo) {
            appender.addFilter(filter);
        }
        return filters != null || lastWillDo;
    }

    /** Returns the first field of this type, or null if there is none or its module is closed. */
    private static @Nullable Object fieldOf(@Nullable Object owner, Class<?> wanted) {
        for (Class<?> type = owner == null ? null : owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (wanted.isAssignableFrom(field.getType()) && field.trySetAccessible()) {
                    try {
                        return field.get(owner);
                    } catch (IllegalAccessException e) {
                        return null;
                    }
                }
            }
        }
        return null;
    }

    private static boolean has(Class<?> type, String method, int parameters) {
        return Stream.of(type.getMethods())
                .anyMatch(each -> each.getName().equals(method) && each.getParameterCount() == parameters);
    }
}
