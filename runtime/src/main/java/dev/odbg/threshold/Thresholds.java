package dev.odbg.threshold;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.settings.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the policy, and passes each change to the gates. JFR calls in here while it holds its locks, so nothing that
 * runs under this class's lock may call JFR, or the application.
 */
public final class Thresholds {
    /** A gate that depends on the policy. */
    public interface Follower {
        /** Returns whether the gate changed. */
        boolean follow(Policy policy);
    }

    private static final List<Follower> FOLLOWERS = new ArrayList<>();
    private static volatile Policy policy = Policy.INITIAL;
    private static long latestReading;
    private static boolean infoPrepared;

    private Thresholds() {}

    public static Policy policy() {
        return policy;
    }

    public static synchronized void add(Follower follower) {
        FOLLOWERS.add(follower);
        follower.follow(policy);
    }

    public static synchronized void setProgram(Request request) {
        change(policy.withProgram(request));
    }

    public static synchronized void setFilter(Filter filter) {
        Request old = policy.program();
        setProgram(new Request(old.selection().withFilter(filter), old.rendered()));
    }

    public static synchronized void setInfoMask(int mask) {
        Request old = policy.program();
        setProgram(new Request(old.selection().withInfoMask(mask), old.rendered()));
    }

    public static synchronized void setStderr(boolean stderr) {
        change(policy.withStderr(stderr));
    }

    /**
     * Takes what the running recordings ask for, unless a reading that began later has come in already.
     *
     * @return whether the policy changed
     */
    public static synchronized boolean setRecordings(long reading, @Nullable Request request) {
        if (reading < latestReading) {
            return false;
        }
        latestReading = reading;
        return change(policy.withRecordings(request));
    }

    public static synchronized void markInfoPrepared() {
        infoPrepared = true;
        Ceiling.follow(policy.delivered(), false, true);
    }

    private static boolean change(Policy next) {
        if (next.toString().equals(policy.toString())) {
            return false;
        }
        policy = next;
        boolean gatesChanged = false;
        for (Follower follower : FOLLOWERS) {
            gatesChanged |= follower.follow(next);
        }
        Ceiling.follow(next.delivered(), gatesChanged, infoPrepared);
        return true;
    }
}
