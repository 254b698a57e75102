package dev.odbg.rate;

import dev.odbg.destination.Source;
import dev.odbg.events.settings.Rate;
import org.jspecify.annotations.Nullable;

/** Decides which of a source's messages are past {@code ODBG_RATE}. */
public final class RateLimit {
    private static @Nullable Quotas shared;

    final Source source;

    /** Where the number of skipped messages is written, or null if they are held instead. */
    final Skipped.@Nullable Outlets outlets;

    private final String key;
    private final Quotas quotas;

    public RateLimit(Source source, Rate rate, Skipped.@Nullable Outlets outlets) {
        this.source = source;
        this.key = source.key();
        this.quotas = quotasFor(rate);
        this.outlets = outlets;
    }

    /** A statement keeps its quota when the filters change. */
    @SuppressWarnings("ReferenceEquality")
    private static synchronized Quotas quotasFor(Rate rate) {
        if (shared == null || shared.rate() != rate) {
            shared = new Quotas(rate);
        }
        return shared;
    }

    public boolean allows(String template) {
        Quota quota = quotas.of(key, template);
        long now = System.nanoTime();
        Skipped skipped = quota.skipped;
        if (skipped != null && quota.isOver(now)) {
            skipped.report();
        }
        if (quota.take(now)) {
            return true;
        }
        if (outlets != null) {
            Skipped.of(quota, source, outlets).count();
        }
        return false;
    }
}
