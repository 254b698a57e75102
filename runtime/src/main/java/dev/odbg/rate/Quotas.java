package dev.odbg.rate;

import dev.odbg.destination.Source;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.settings.Rate;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The quota of each statement under one rate. Its size is bounded, since not all templates are constants. */
public final class Quotas {
    private static final int MOST = 8_192;

    /** Templates that agree in so many characters are one statement. */
    private static final int LONGEST_TEMPLATE = 300;

    private record Key(String source, String template) {}

    private final Rate rate;
    private final Map<Key, Quota> all = new ConcurrentHashMap<>();

    /** By hash, to be found without making a key. */
    private final @Nullable Quota[] recent = new Quota[4096];

    public Quotas(Rate rate) {
        this.rate = rate;
    }

    /** {@code source} is a {@link Source#key}. */
    @SuppressWarnings("ReferenceEquality")
    public Quota of(String source, String template) {
        int place = ((source.hashCode() + template.hashCode()) * 0x9e3779b9) >>> 20;
        Quota quota = recent[place];
        if (quota == null || quota.template != template || quota.source != source || quota.forgotten) {
            quota = find(new Key(source, BoundedText.head(template, LONGEST_TEMPLATE)));
            recent[place] = quota;
        }
        return quota;
    }

    Rate rate() {
        return rate;
    }

    private Quota find(Key key) {
        Quota known = all.get(key);
        if (known != null) {
            return known;
        }
        long now = System.nanoTime() - rate.periodNanos();
        if (all.size() >= MOST) {
            makeRoom();
        }
        return all.computeIfAbsent(key, absent -> new Quota(key.source(), key.template(), rate, now));
    }

    private synchronized void makeRoom() {
        long now = System.nanoTime();
        if (all.size() >= MOST) {
            forget(quota -> quota.isIdle(now));
            if (all.size() > MOST / 2) {
                forget(quota -> quota.skipped == null || all.size() > MOST / 2);
            }
        }
    }

    private void forget(Predicate<Quota> which) {
        all.values().removeIf(quota -> {
            quota.forgotten = which.test(quota);
            return quota.forgotten;
        });
    }
}
