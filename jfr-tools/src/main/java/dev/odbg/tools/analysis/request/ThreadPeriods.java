package dev.odbg.tools.analysis.request;

import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.Wait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Says for whom a thread worked while it waited. */
final class ThreadPeriods<T> {
    private record Work<T>(Period period, T owner) {}

    private static final class Schedule<T> {
        final NavigableMap<Long, List<Work<T>>> byStart = new TreeMap<>();
        long longest;
    }

    private final Map<Worker, Schedule<T>> schedules = new HashMap<>();
    private final List<Period> periods = new ArrayList<>();

    void add(ProcessId process, long thread, Period period, T owner) {
        Schedule<T> schedule = schedules.computeIfAbsent(new Worker(process, thread), key -> new Schedule<>());
        schedule.byStart
                .computeIfAbsent(period.from(), key -> new ArrayList<>(1))
                .add(new Work<>(period, owner));
        schedule.longest = Math.max(schedule.longest, period.nanos());
        periods.add(period);
    }

    List<Period> periods() {
        return periods;
    }

    /** Gives the owner of each period in which the wait began. */
    void forOwners(ProcessId process, Wait wait, Consumer<T> action) {
        Schedule<T> schedule = schedules.get(new Worker(process, wait.thread().id()));
        if (schedule != null) {
            schedule.byStart.subMap(wait.start() - schedule.longest, true, wait.start(), true).values().stream()
                    .flatMap(List::stream)
                    .filter(work -> work.period().has(wait.start()))
                    .forEach(work -> action.accept(work.owner()));
        }
    }
}
