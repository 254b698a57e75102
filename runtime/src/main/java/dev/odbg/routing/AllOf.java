package dev.odbg.routing;

import dev.odbg.destination.Destination;
import dev.odbg.destination.Message;
import dev.odbg.destination.PendingError;
import dev.odbg.events.filter.Filter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Several destinations, or none. */
record AllOf(List<Destination> all, int realLevel) implements Destination {
    static final Destination NONE = new AllOf(List.of(), Filter.NONE);

    /** Leaves out nulls. */
    static Destination of(@Nullable Destination... some) {
        List<Destination> all = new ArrayList<>();
        int realLevel = Filter.NONE;
        for (Destination each : some) {
            if (each != null && each != NONE) {
                all.add(each);
                realLevel = Math.max(realLevel, each.realLevel());
            }
        }
        return all.size() == 1 ? all.get(0) : all.isEmpty() ? NONE : new AllOf(all, realLevel);
    }

    @Override
    public void write(Message message) {
        for (Destination each : all) {
            each.write(message);
        }
    }

    @Override
    public @Nullable PendingError writeOrPrepare(Message message) {
        PendingError pending = null;
        for (Destination each : all) {
            if (pending == null) {
                pending = each.writeOrPrepare(message);
            } else {
                pending.thenWrite(each, message);
            }
        }
        return pending;
    }

    @Override
    public Destination startClock() {
        return new AllOf(all.stream().map(Destination::startClock).toList(), realLevel);
    }

    @Override
    public void stopClock() {
        all.forEach(Destination::stopClock);
    }
}
