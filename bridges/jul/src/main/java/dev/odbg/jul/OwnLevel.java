package dev.odbg.jul;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A level that odbg has put on a logger. It carries the logger's own, so any other level there is one that the program set. */
final class OwnLevel extends Level {
    private static final long serialVersionUID = 1;

    /** Each is made once, since the JDK lists every level. */
    private static final Map<List<Object>, OwnLevel> ALL = new ConcurrentHashMap<>();

    private final @Nullable Level own;

    private OwnLevel(Level shown, @Nullable Level own) {
        super(shown.getName(), shown.intValue(), shown.getResourceBundleName());
        this.own = own;
    }

    static Level behind(Level shown, @Nullable Level own) {
        return ALL.computeIfAbsent(List.of(shown, own == null ? "" : own), key -> new OwnLevel(shown, own));
    }

    /** Returns the level that the program has set, or null if the logger inherits it. */
    static @Nullable Level of(Logger logger) {
        Level level = logger.getLevel();
        return level instanceof OwnLevel replaced ? replaced.own : level;
    }

    /** Returns the level that would be in force without odbg. */
    static Level inForce(Logger logger) {
        for (Logger next = logger; next != null; next = next.getParent()) {
            Level level = of(next);
            if (level != null) {
                return level;
            }
        }
        return Level.INFO;
    }

    /** Whether the logger would have dropped the record without odbg. */
    static boolean drops(Logger logger, LogRecord record) {
        int lowest = inForce(logger).intValue();
        return record.getLevel().intValue() < lowest || lowest == Level.OFF.intValue();
    }

    /** Whether the level in force is one of odbg's. */
    static boolean governs(@Nullable Logger logger) {
        for (Logger next = logger; next != null; next = next.getParent()) {
            Level level = next.getLevel();
            if (level != null) {
                return level instanceof OwnLevel;
            }
        }
        return false;
    }
}
