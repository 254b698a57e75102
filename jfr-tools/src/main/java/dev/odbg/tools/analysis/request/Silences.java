package dev.odbg.tools.analysis.request;

import dev.odbg.events.message.BoundedText;
import dev.odbg.tools.analysis.error.Excerpt;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the longest times in which a request wrote nothing. */
final class Silences {
    private static final int MOST = 3;

    private static final int LONGEST_LINE = 200;

    /** A message that may begin or end a silence. */
    record Edge(long time, String line) {
        static Edge of(Message message, Origin origin) {
            return new Edge(
                    message.writtenAt(),
                    BoundedText.abridged(Excerpt.of(message, origin).line(), LONGEST_LINE));
        }
    }

    private Silences() {}

    /** With {@code lacksMessages}, the time before the first may have had messages that were not kept. */
    static List<TimeUse> of(List<Bursts.Burst<Edge>> bursts, Period period, boolean lacksMessages) {
        List<TimeUse> silences = new ArrayList<>();
        Edge previous = null;
        for (Bursts.Burst<Edge> burst : bursts) {
            if (previous != null) {
                silences.add(silence(previous.time(), burst.first().time(), period, "after: " + previous.line()));
            } else if (!lacksMessages) {
                silences.add(silence(
                        period.from(),
                        burst.first().time(),
                        period,
                        "before: " + burst.first().line()));
            }
            previous = burst.last();
        }
        if (previous != null) {
            silences.add(silence(previous.time(), period.to(), period, "after: " + previous.line()));
        }
        return silences.stream()
                .filter(silence -> silence.nanos() > 0)
                .sorted(Comparator.comparingLong(silence -> -silence.nanos()))
                .limit(MOST)
                .toList();
    }

    private static TimeUse silence(long from, long to, Period period, String where) {
        return new TimeUse(
                TimeUse.Kind.SILENCE, Math.min(to, period.to()) - Math.max(from, period.from()), 1, "silent " + where);
    }
}
