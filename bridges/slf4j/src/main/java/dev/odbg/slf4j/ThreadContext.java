package dev.odbg.slf4j;

import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.helpers.ThreadLocalMapOfStacks;
import org.slf4j.spi.MDCAdapter;

/** The MDC. Unlike SLF4J's basic one, a message can read it without a copy, and new threads do not inherit it. */
final class ThreadContext implements MDCAdapter {
    /** Replaced at each change, so that a {@code toString} that changes it does not disturb a reader. */
    private static final ThreadLocal<Map<String, String>> VALUES = new ThreadLocal<>();

    private final ThreadLocalMapOfStacks stacks = new ThreadLocalMapOfStacks();

    @Nullable
    Map<String, String> current() {
        return VALUES.get();
    }

    @Override
    public void put(String key, String value) {
        Map<String, String> changed = getCopyOfContextMap();
        changed.put(key, value);
        VALUES.set(changed);
    }

    @Override
    public @Nullable String get(String key) {
        Map<String, String> map = VALUES.get();
        return map == null ? null : map.get(key);
    }

    @Override
    public void remove(String key) {
        Map<String, String> changed = getCopyOfContextMap();
        changed.remove(key);
        VALUES.set(changed);
    }

    @Override
    public void clear() {
        VALUES.remove();
    }

    @Override
    public Map<String, String> getCopyOfContextMap() {
        return new LinkedHashMap<>(Objects.requireNonNullElse(VALUES.get(), Map.of()));
    }

    @Override
    public void setContextMap(@Nullable Map<String, String> map) {
        VALUES.set(map == null ? Map.of() : new LinkedHashMap<>(map));
    }

    @Override
    public void pushByKey(String key, String value) {
        stacks.pushByKey(key, value);
    }

    @Override
    public @Nullable String popByKey(String key) {
        return stacks.popByKey(key);
    }

    @Override
    public @Nullable Deque<String> getCopyOfDequeByKey(String key) {
        return stacks.getCopyOfDequeByKey(key);
    }

    @Override
    public void clearDequeByKey(String key) {
        stacks.clearDequeByKey(key);
    }
}
