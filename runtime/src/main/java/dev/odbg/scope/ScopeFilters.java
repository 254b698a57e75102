package dev.odbg.scope;

import dev.odbg.console.Warnings;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Request;
import dev.odbg.events.settings.Variable;
import dev.odbg.policy.Thresholds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads each scope's filter once, and opens the gates for it once, so that later scopes compile nothing again. */
final class ScopeFilters {
    private static final int MOST_KEPT = 1_000;
    private static final Map<List<Object>, Selection> KNOWN = new ConcurrentHashMap<>();

    /** Requests must not use up the warnings that odbg may give. */
    private static final int MOST_WARNED = 10;

    private static final AtomicLong BAD = new AtomicLong();

    private ScopeFilters() {}

    /** A bad entry warns instead of throwing, since a scope's filter may come from a request. */
    static Selection raise(@Nullable Selection inherited, String filter) {
        Selection outer = inherited == null ? Selection.NOTHING : inherited;
        List<Object> key = List.of(outer.filters(), filter);
        Selection known = KNOWN.get(key);
        if (known == null) {
            List<String> problems = new ArrayList<>();
            Selection own = Selection.of(
                    Request.filter(new Variable.Value("Odbg.scope", Variable.clean(filter)), problems), 0, false);
            if (!problems.isEmpty() && BAD.incrementAndGet() <= MOST_WARNED) {
                Warnings.all(problems.subList(0, Math.min(problems.size(), MOST_WARNED)));
            }
            Thresholds.allowInScopes(own);
            if (KNOWN.size() >= MOST_KEPT) {
                KNOWN.clear();
            }
            known = outer.union(own);
            KNOWN.put(key, known);
        }
        return known;
    }
}
