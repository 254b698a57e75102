package dev.odbg.events.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A run that has ended, as a saved file or as the folder that it left. */
public record EarlierRun(Path path, long bytes, Ending ending) {
    /** Earlier runs may take this many times the size limit of one. */
    private static final int LIMITS_ALLOWED = 5;

    /** Returns those that must go: first the repeats of a crash and then the others, oldest first, but never the newest. */
    public static List<EarlierRun> pastTheirAllowance(List<EarlierRun> newestFirst, long maxSize) {
        long excess = newestFirst.stream().mapToLong(EarlierRun::bytes).sum()
                - Math.min(maxSize, Long.MAX_VALUE / LIMITS_ALLOWED) * LIMITS_ALLOWED;
        List<EarlierRun> past = new ArrayList<>();
        for (boolean repeats : List.of(true, false)) {
            for (int i = newestFirst.size() - 1; i > 0 && excess > 0; i--) {
                EarlierRun run = newestFirst.get(i);
                if ((run.ending == Ending.REPEAT) == repeats) {
                    past.add(run);
                    excess -= run.bytes;
                }
            }
        }
        return past;
    }
}
