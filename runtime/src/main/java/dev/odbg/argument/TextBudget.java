package dev.odbg.argument;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the time that held messages spend on their arguments' text at about 2% of the processor.
 *
 * <p>Each pair of template and class has an account, which pays for the time that it takes with a multiple of that time,
 * and may be up to ten seconds in debt. The multiple rises while the accounts together take too much, but never past what
 * leaves each an equal share. So a rare argument is not touched by the noisy ones. Threads race on the accounts, which
 * costs only accuracy.
 */
final class TextBudget {
    /** Of one core. A busy service leaves about half of them idle, so this is about 2% of what it uses. */
    private static final double SHARE = 0.01 * Math.max(2, Runtime.getRuntime().availableProcessors());

    private static final double LEAST_MULTIPLE = 1 / SHARE;
    private static final long SECOND = 1_000_000_000;
    private static final long CREDIT = 10 * SECOND;
    private static final long LONGEST_EXTRA_WAIT = 5 * SECOND;
    private static final long WINDOW = SECOND / 10;

    /** Text that takes less than this, and is short, is not worth an account's time. */
    private static final long CHEAP_NANOS = 200;

    private static final int SHORT_TEXT = 128;
    private static final int PROBES = 4;

    private static final @Nullable Account[] ACCOUNTS = new Account[8192];
    private static final AtomicLong SPENT = new AtomicLong();
    private static volatile long windowStart = System.nanoTime();
    private static volatile double multiple = LEAST_MULTIPLE;

    private TextBudget() {}

    /** It knows its class by name, so as not to keep the application's class loader. */
    static final class Account {
        final boolean immutable;
        final String placeholder;

        private final int templateHash;
        private final String className;
        private long paidUntil;
        private long lastCost = -1;
        private long lastEnd;
        private long lastCharged;
        private boolean cheap;

        private Account(Class<?> type, long now) {
            this.templateHash = 0;
            this.className = type.getName();
            this.immutable = Immutables.has(type);
            this.placeholder = "<" + type.getTypeName().replaceFirst(".*[.$](?=\\p{L})", "") + ">";
            this.paidUntil = now;
        }

        private Account(int templateHash, Account ofClass, long now) {
            this.templateHash = templateHash;
            this.className = ofClass.className;
            this.immutable = ofClass.immutable;
            this.placeholder = ofClass.placeholder;
            this.paidUntil = now;
        }

        boolean allows(long now) {
            return cheap || paidUntil - now < CREDIT;
        }

        /** Cheap text is timed now and then, to see that it still is. */
        boolean needsTiming(long now) {
            return !cheap || (now & 0x7c0) == 0;
        }

        void noteUntimed(String text) {
            if (text.length() > SHORT_TEXT) {
                cheap = false;
            }
        }

        void charge(long start, long end, String text) {
            // The lesser of two, since any one may include loading classes, a collection or another thread's turn.
            // Two that overlap may include the same one.
            // A pause lets its threads go at once, so one that sees another's cost must see that one's end too.
            long before = lastCost;
            VarHandle.loadLoadFence();
            boolean overlaps = before >= 0 && start - lastEnd < 0;
            long cost = Math.max(0, Math.min(end - start, overlaps ? lastCharged : before));
            cheap = (overlaps ? cheap : before >= 0 && cost < CHEAP_NANOS) && text.length() <= SHORT_TEXT;
            if (!overlaps) {
                lastEnd = end;
                lastCharged = cost;
                VarHandle.storeStoreFence();
                lastCost = end - start;
            }
            if (!cheap) {
                long least = (long) (cost * LEAST_MULTIPLE);
                long price = Math.min((long) (cost * multiple), least + LONGEST_EXTRA_WAIT);
                paidUntil = (paidUntil - end > 0 ? paidUntil : end) + price;
                spend(cost, end);
            }
        }
    }

    static Account accountOf(String template, Class<?> type, long now) {
        int hash = template.hashCode();
        Account known = ACCOUNTS[placeOf(hash, type, 0)];
        return isFor(known, hash, type) ? requireNonNull(known) : find(hash, type, now);
    }

    private static Account find(int templateHash, Class<?> type, long now) {
        int free = -1;
        for (int probe = 0; probe < PROBES; probe++) {
            int place = placeOf(templateHash, type, probe);
            Account known = ACCOUNTS[place];
            if (isFor(known, templateHash, type)) {
                return requireNonNull(known);
            }
            if (free < 0 && (known == null || (!known.cheap && now - known.paidUntil > SECOND))) {
                free = place;
            }
        }
        if (templateHash == 0) {
            Account account = new Account(type, now);
            ACCOUNTS[free < 0 ? placeOf(0, type, 0) : free] = account;
            return account;
        }
        // A template that is no constant is new each time, so a template's first text is on the account of its class.
        Account ofClass = find(0, type, now);
        if (free >= 0) {
            ACCOUNTS[free] = new Account(templateHash, ofClass, now);
        }
        return ofClass;
    }

    private static int placeOf(int templateHash, Class<?> type, int probe) {
        return ((((templateHash + type.hashCode()) * 0x9e3779b9) >>> 19) + probe) & (ACCOUNTS.length - 1);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isFor(@Nullable Account account, int templateHash, Class<?> type) {
        return account != null && account.templateHash == templateHash && account.className == type.getName();
    }

    private static void spend(long cost, long now) {
        SPENT.addAndGet(cost);
        long length = now - windowStart;
        if (length > WINDOW) {
            windowStart = now;
            int active = 1;
            for (Account account : ACCOUNTS) {
                active += account != null && now - account.paidUntil < SECOND ? 1 : 0;
            }
            double excess = SPENT.getAndSet(0) / (length * SHARE);
            multiple = Math.max(LEAST_MULTIPLE, Math.min(multiple * Math.max(0.5, excess), LEAST_MULTIPLE * active));
        }
    }
}
