package dev.odbg.tools.analysis.request;

import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.Wait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** The waits of one request: the longest one by one, and all of them summed by cause. */
final class RequestWaits {
    private static final int MOST_KEPT = 200;

    private final Period period;
    private final List<InProcess<Wait>> longest = new ArrayList<>();
    private final Bounded<String, TimeUse> shorter = new Bounded<>(TimeUse::and);

    /** Only the time within the request's period counts. */
    RequestWaits(Period period) {
        this.period = period;
    }

    void add(ProcessId process, Wait wait) {
        if (!period.overlaps(wait.start(), wait.end()) || wait.start() == period.to()) {
            return;
        }
        longest.add(new InProcess<>(process, wait));
        if (longest.size() == 2 * MOST_KEPT) {
            longest.sort(Comparator.comparingLong(each -> -each.event().nanos()));
            List<InProcess<Wait>> dropped = longest.subList(MOST_KEPT, longest.size());
            // Who really held their locks is not known yet.
            dropped.forEach(each -> sum(shorter, each.event().ownedBy("")));
            dropped.clear();
        }
    }

    List<InProcess<Wait>> inTimeOrder(LockOwners owners) {
        return longest.stream()
                .map(each -> new InProcess<>(each.process(), owners.withMainOwner(each.process(), each.event())))
                .sorted(Comparator.comparingLong(each -> each.event().start()))
                .toList();
    }

    /** The longest come first, since only so many causes are kept. */
    Collection<TimeUse> byCause(LockOwners owners) {
        Bounded<String, TimeUse> all = new Bounded<>(TimeUse::and);
        inTimeOrder(owners).stream()
                .map(InProcess::event)
                .sorted(Comparator.comparingLong(wait -> -wait.nanos()))
                .forEachOrdered(wait -> sum(all, wait));
        shorter.values.forEach(all::add);
        return all.values.values();
    }

    private void sum(Bounded<String, TimeUse> byCause, Wait wait) {
        byCause.add(
                wait.cause(),
                TimeUse.of(wait.between(Math.max(wait.start(), period.from()), Math.min(wait.end(), period.to()))));
    }
}
