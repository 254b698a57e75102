package dev.odbg.jul;

import dev.odbg.bridges.Bridge;
import dev.odbg.bridges.LibraryLogger;
import dev.odbg.bridges.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each logger's level as low as odbg's filter needs. The JDK tells nobody of a new logger or level, so a thread looks
 * again and again while debug messages are wanted. The root keeps its level, since a new logger would inherit a lower one
 * before it has odbg's filter, and before its class has been read.
 */
final class Loggers {
    private static final long MILLIS_BETWEEN_LOOKS = 100;

    /** Nothing under this lock takes one of LogManager or of a handler, or runs odbg. */
    private static final Object CHANGING = new Object();

    /** Reading a class can make its loader log. */
    private static final ThreadLocal<Boolean> NOTICING = new ThreadLocal<>();

    private final Set<Logger> seen = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** Those that a look has finished with. Another thread's look may be under way when a new one writes. */
    private final Set<Logger> adjusted = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final ContextLoaders loaders = new ContextLoaders();

    private volatile @Nullable Thread watcher;
    private volatile boolean open;

    void start() {
        try {
            // Log4j's LogManager has no levels of its own: its loggers ask Log4j, and so odbg's filter there.
            if (!LogManager.getLogManager().getClass().getName().startsWith("org.apache.logging.log4j.")) {
                open = true;
                ClassLoader loader = loaders.noteCurrent();
                // Starts odbg, which reads its filters.
                Records.BRIDGE.logger(Records.nameOf(null));
                adjustAll(loader);
                Thread thread = new Thread(systemGroup(), this::watch, "odbg logger levels", 0, false);
                thread.setDaemon(true);
                watcher = thread;
                thread.start();
            }
        } catch (Throwable e) {
            Records.BRIDGE.failed(e);
        }
    }

    boolean isOpen() {
        return open;
    }

    /** A record has come from this logger, which may be new. */
    void notice(@Nullable Logger logger) {
        if (logger != null && isWanted() && !adjusted.contains(logger) && NOTICING.get() == null) {
            NOTICING.set(true);
            try {
                adjustAll(loaders.noteCurrent());
                adjusted.add(logger);
            } finally {
                NOTICING.remove();
            }
        }
    }

    void close() {
        synchronized (CHANGING) {
            if (!open) {
                return;
            }
            open = false;
        }
        Thread thread = watcher;
        if (thread != null) {
            thread.interrupt();
        }
        try {
            List<Logger> all = new ArrayList<>(seen);
            all.stream()
                    .filter(logger -> logger.getLevel() instanceof OwnLevel)
                    .forEach(logger -> logger.setLevel(OwnLevel.of(logger)));
            all.forEach(Filters::takeOff);
        } catch (Throwable e) {
            Records.BRIDGE.failed(e);
        }
    }

    private static boolean isWanted() {
        return Records.BRIDGE.mayWant(Severity.DEBUG);
    }

    /** Tomcat warns of a thread in any other group that has a stopping application's class loader, as a look may. */
    private static ThreadGroup systemGroup() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        return group;
    }

    private void watch() {
        Object filters = null;
        boolean wanted = true;
        while (open) {
            try {
                filters = Bridge.awaitOtherFilters(filters, wanted ? MILLIS_BETWEEN_LOOKS : 0);
                wanted = isWanted();
                for (ClassLoader loader : loaders.all()) {
                    Thread.currentThread().setContextClassLoader(loader);
                    adjustAll(loader);
                }
            } catch (InterruptedException e) {
                // Only close() ends this thread.
            } catch (Throwable e) {
                Records.BRIDGE.failed(e);
            } finally {
                Thread.currentThread().setContextClassLoader(null);
            }
        }
    }

    private void adjustAll(ClassLoader loader) {
        LogManager manager = LogManager.getLogManager();
        // Children first, so that none inherits a level before it is ready for it.
        List<Logger> all = Collections.list(manager.getLoggerNames()).stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(manager::getLogger)
                .filter(Objects::nonNull)
                .toList();
        seen.addAll(all);
        Map<Logger, Level> lowered = new HashMap<>();
        for (Logger logger : all) {
            Level level = isWanted() && !logger.getName().isEmpty() ? levelFor(logger, loader) : null;
            if (level != null) {
                lowered.put(logger, level);
            }
        }
        if (open && !lowered.isEmpty()) {
            all.forEach(Filters::putOnHandlers);
        }
        for (Logger logger : all) {
            Level level = lowered.get(logger);
            boolean wouldInherit = level == null && OwnLevel.of(logger) == null && hasAncestorIn(lowered, logger);
            set(logger, wouldInherit ? OwnLevel.inForce(logger) : level);
        }
        adjusted.addAll(all);
    }

    private static boolean hasAncestorIn(Map<Logger, Level> lowered, Logger logger) {
        Logger parent = logger.getParent();
        return parent != null
                && (lowered.containsKey(parent) || (OwnLevel.of(parent) == null && hasAncestorIn(lowered, parent)));
    }

    /** Returns the level that odbg needs, or null if the logger's own will do, or a lower one would change the program's log. */
    private static @Nullable Level levelFor(Logger logger, ClassLoader loader) {
        LibraryLogger odbg = Records.BRIDGE.logger(logger.getName());
        Level own = OwnLevel.inForce(logger);
        Severity written = Records.severityOf(own);
        if (odbg.statement(Severity.DEBUG, null, false) == null) {
            return null;
        }
        for (Severity asked : List.of(Severity.DEBUG, Severity.INFO, Severity.WARN)) {
            if (!asked.isAtLeast(written) && !odbg.mayAlwaysSayYes(asked, written, loader)) {
                return null;
            }
        }
        boolean traces = odbg.statement(Severity.TRACE, null, false) != null
                && odbg.mayAlwaysSayYes(Severity.TRACE, written, loader);
        Level level = traces ? Level.FINEST : Level.FINE;
        return level.intValue() < own.intValue() ? level : null;
    }

    /** With null, the logger gets its own level back. It keeps the filter, for the calls that are under way. */
    @SuppressWarnings("ReferenceEquality")
    private void set(Logger logger, @Nullable Level level) {
        synchronized (CHANGING) {
            if (open && level != null) {
                Filters.putOn(logger);
            }
            Level before = logger.getLevel();
            Level own = OwnLevel.of(logger);
            Level next = level == null ? own : OwnLevel.behind(level, own);
            if (open && next != before && logger.getLevel() == before) {
                logger.setLevel(next);
            }
        }
    }
}
