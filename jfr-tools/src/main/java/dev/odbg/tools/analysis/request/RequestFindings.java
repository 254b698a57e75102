package dev.odbg.tools.analysis.request;

import dev.odbg.tools.decode.EndedScope;
import java.util.List;

/**
 * The requests that failed or were slow.
 *
 * @param slow how many were slow and did not fail
 * @param kinds how many different causes there are
 * @param allCompared false if there were so many that each {@code alike} is only a lower bound
 * @param explained one of each kind, then a second of each, and so on
 * @param scopes those of all the requests that were compared
 */
public record RequestFindings(
        long failed,
        long slow,
        int kinds,
        boolean allCompared,
        List<TroubledRequest> explained,
        List<InProcess<EndedScope>> scopes) {}
