package dev.odbg.tools.analysis.error;

import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.statement.StatementKey;
import dev.odbg.tools.decode.Code;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.llvm.ImportedLines;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.ToLongFunction;

/**
 * Collects what led to a failure: the last messages before it, and the last that the program's own code wrote, which a
 * framework's clean-up would otherwise bury.
 */
public final class Lead {
    private static final int KEPT = 3;

    private final ProcessId process;
    private final Period period;
    private final Latest<Excerpt> lines = new Latest<>(Excerpt::time);

    /** The period is that in which the lines were recorded, and ends just before the failure. */
    public Lead(ProcessId process, Period period) {
        this.process = process;
        this.period = period;
    }

    public Period period() {
        return period;
    }

    public List<Excerpt> lines() {
        return lines.all();
    }

    /** Whether more lines could be of use. A lead that has some is not worth reading far back for. */
    public boolean isShort(boolean farBack) {
        return lines().size() < (farBack ? 1 : KEPT);
    }

    /** Returns what takes one part's messages of the failure's request or thread. */
    public OfPart ofPart() {
        return new OfPart();
    }

    /** The candidates in one part. */
    public final class OfPart {
        private final Latest<Message> messages = new Latest<>(Message::writtenAt);

        public void add(Message message, Origin origin) {
            if (period.has(message.time())
                    && origin.process().equals(process)
                    && !StatementKey.isOwnNote(message)
                    && !ImportedLines.isDetailOfFault(message)) {
                messages.add(message, Code.isOfProgram(message.component()));
            }
        }

        public void end(Origin origin) {
            messages.all()
                    .forEach(message -> lines.add(Excerpt.of(message, origin), Code.isOfProgram(message.component())));
        }
    }

    private static final class Latest<T> {
        private final Comparator<T> byTime;
        private final NavigableSet<T> ofAnyone;
        private final NavigableSet<T> ofProgram;

        Latest(ToLongFunction<T> time) {
            byTime = Comparator.comparingLong(time);
            ofAnyone = new TreeSet<>(byTime);
            ofProgram = new TreeSet<>(byTime);
        }

        void add(T line, boolean isOfProgram) {
            keep(ofAnyone, line);
            if (isOfProgram) {
                keep(ofProgram, line);
            }
        }

        List<T> all() {
            NavigableSet<T> both = new TreeSet<>(byTime);
            both.addAll(ofAnyone);
            both.addAll(ofProgram);
            return List.copyOf(both);
        }

        private void keep(NavigableSet<T> kept, T line) {
            kept.add(line);
            if (kept.size() > KEPT) {
                kept.pollFirst();
            }
        }
    }
}
