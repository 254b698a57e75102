package dev.odbg.policy;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.SecretLoggers;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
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

    private static final int MOST_SCOPE_FILTERS = 32;
    private static final List<Follower> FOLLOWERS = new ArrayList<>();
    private static volatile Policy policy = Policy.INITIAL;
    private static long latestReading;
    private static boolean infoPrepared;
    private static boolean scopesAreCoarse;

    private Thresholds() {}

    public static Policy policy() {
        return policy;
    }

    /** Returns the policy as soon as it is not the one {@code seen}, or after {@code millis}, where 0 is for ever. */
    @SuppressWarnings({"WaitNotInLoop", "ReferenceEquality"})
    public static synchronized Policy awaitOther(@Nullable Object seen, long millis) throws InterruptedException {
        if (policy == seen) {
            Thresholds.class.wait(millis);
        }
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
        setProgram(old.with(old.selection().withFilter(filter)));
    }

    public static synchronized void setInfoMask(int mask) {
        Request old = policy.program();
        setProgram(old.with(old.selection().withInfoMask(mask)));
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

    static synchronized void changeCaptures(Consumer<List<OpenCapture>> edit) {
        List<OpenCapture> captures = new ArrayList<>(policy.captures());
        edit.accept(captures);
        change(policy.withCaptures(captures));
    }

    /** Opens the gates, for good, for what a scope selects. Past a number of filters, only their highest level is kept. */
    public static synchronized void allowInScopes(Selection scope) {
        if (scopesAreCoarse && scope.highestLevel() <= policy.inScopes().highestLevel()) {
            return;
        }
        Selection all = policy.inScopes().union(scope);
        scopesAreCoarse |= all.filters().size() > MOST_SCOPE_FILTERS;
        change(policy.withScopes(scopesAreCoarse ? everythingUpTo(all.highestLevel()) : all));
    }

    private static Selection everythingUpTo(int level) {
        List<Filter.Entry> entries = Stream.concat(Stream.of(Filter.ALL), SecretLoggers.NAMES.stream())
                .map(name -> new Filter.Entry(name, level, false))
                .toList();
        return Selection.of(new Filter(entries), 0, false);
    }

    public static synchronized void markInfoPrepared() {
        infoPrepared = true;
        Ceiling.follow(policy.possible(), false, true);
    }

    private static boolean change(Policy next) {
        if (next.decidesLike(policy)) {
            return false;
        }
        policy = next;
        boolean gatesChanged = false;
        for (Follower follower : FOLLOWERS) {
            gatesChanged |= follower.follow(next);
        }
        Ceiling.follow(next.possible(), gatesChanged, infoPrepared);
        Thresholds.class.notifyAll();
        return true;
    }
}
