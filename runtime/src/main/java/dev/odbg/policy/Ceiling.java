package dev.odbg.policy;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import java.lang.invoke.MutableCallSite;

/** The gates that every statement passes first. They are constants wherever the channel or component is kept. */
public final class Ceiling {
    /** The value of {@link #info} until the first info line has prepared the events of the flags' types. */
    public static final long INFO_UNPREPARED = -1;

    /** Above a gate's own bits stands a count of changes, so that its site changes even when those bits do not. */
    private static final int GENERATION_SHIFT = 44;

    private static final Gate LEVEL = new Gate(Integer.toUnsignedLong(Filter.NONE));
    private static final Gate INFO = new Gate(INFO_UNPREPARED);
    private static final Gate TRACE = new Gate(0);
    private static final MutableCallSite LEVEL_SITE = LEVEL.site();
    private static final MutableCallSite INFO_SITE = INFO.site();
    private static final MutableCallSite TRACE_SITE = TRACE.site();

    private static long generation;

    private Ceiling() {}

    /** Returns the highest level that is selected anywhere. */
    public static int level() {
        return (int) Gate.read(LEVEL_SITE);
    }

    /** Returns the {@link InfoKeys} that may be on in some component. */
    public static long info() {
        return Gate.read(INFO_SITE);
    }

    public static boolean trace() {
        return Gate.read(TRACE_SITE) > 0;
    }

    static void follow(Selection selection, boolean otherGatesChanged, boolean infoPrepared) {
        if (otherGatesChanged) {
            generation = (generation + 1) & 0xffff;
        }
        long stamp = generation << GENERATION_SHIFT;
        LEVEL.set(stamp | Integer.toUnsignedLong(selection.highestLevel()));
        INFO.set(infoPrepared ? stamp | InfoKeys.inAnyComponent(selection) : INFO_UNPREPARED);
        TRACE.set(selection.trace() ? 1 : 0);
        MutableCallSite.syncAll(new MutableCallSite[] {LEVEL_SITE, INFO_SITE, TRACE_SITE});
    }
}
