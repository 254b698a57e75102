package dev.odbg.tools.analysis.request;

import static java.util.Objects.requireNonNull;

import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The marks of one request, before its messages have been read. */
final class Trouble {
    /** A container logs a request's error just after its scope has closed. */
    static final long JUST_AFTER_NANOS = 500_000_000;

    /** Where no scope marks a request's bounds, its id means that request for so long around its marks. */
    private static final long REACH_NANOS = 600_000_000_000L;

    private static final int MOST_SCOPES = 50;

    final String id;
    private final List<Mark> scopes = new ArrayList<>();
    private @Nullable Mark error;
    private Period marked;

    Trouble(Mark first) {
        id = first.id();
        marked = first.period();
        add(first);
    }

    /** Whether a mark with this id, which starts no earlier than those so far, is of this request and not a later one. */
    boolean claims(Mark mark) {
        long gap = mark.period().from() - marked.to();
        if (mark.scope() != null) {
            return gap < 0
                    || (scopes.isEmpty()
                            && gap < JUST_AFTER_NANOS
                            && !mark.process().equals(requireNonNull(error).process()));
        }
        return gap < (scoped(mark.process()) == null ? REACH_NANOS : JUST_AFTER_NANOS);
    }

    void add(Mark mark) {
        marked = marked.union(mark.period());
        if (mark.scope() != null) {
            if (scopes.size() < MOST_SCOPES) {
                scopes.add(mark);
            }
        } else if (error == null || (!hasException(error) && hasException(mark))) {
            error = mark;
        }
    }

    /** Returns what {@link #add} has kept. */
    Stream<Mark> marks() {
        return Stream.concat(scopes.stream(), Stream.ofNullable(error));
    }

    /** Returns its scopes, each before those inside it. */
    List<Mark> scopes() {
        return scopes;
    }

    /** Returns its first error with an exception, or else its first. */
    @Nullable
    Mark error() {
        return error;
    }

    Period marked() {
        return marked;
    }

    /** Returns the time that its scopes cover in this process, or null. */
    @Nullable
    Period scoped(ProcessId process) {
        Period all = null;
        for (Mark mark : scopes) {
            if (mark.process().equals(process)
                    && requireNonNull(mark.scope()).path().equals(id)) {
                all = all == null ? mark.period() : all.union(mark.period());
            }
        }
        return all;
    }

    /** Returns when a message that this process records with its id is its own. */
    Period reach(ProcessId process) {
        Period scoped = scoped(process);
        return scoped == null ? marked.widened(REACH_NANOS) : new Period(scoped.from(), scoped.to() + JUST_AFTER_NANOS);
    }

    boolean failed() {
        return error != null || endedScopes().anyMatch(scope -> scope.event().failed());
    }

    boolean slow() {
        return endedScopes().anyMatch(scope -> scope.event().slow());
    }

    @Nullable
    String label() {
        return endedScopes()
                .map(scope -> scope.event().label())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Returns the same for requests that went wrong alike, as far as the marks show. */
    Object kind() {
        return error == null
                ? List.of(failed(), Objects.toString(label(), ""))
                : requireNonNull(error.error()).family();
    }

    Stream<InProcess<EndedScope>> endedScopes() {
        return scopes.stream().map(mark -> new InProcess<>(mark.process(), requireNonNull(mark.scope())));
    }

    private static boolean hasException(Mark mark) {
        return requireNonNull(mark.error()).hasException();
    }
}
