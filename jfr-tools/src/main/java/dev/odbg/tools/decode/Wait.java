package dev.odbg.tools.decode;

/**
 * A time in which a thread did not run, as the JVM recorded it.
 *
 * @param what says what it did, such as {@code reading from db:5432}
 * @param site the code that asked for it, or "" if the recording does not show that
 * @param monitor the address of the lock, or 0
 * @param owner the thread that had the lock, or ""
 */
public record Wait(
        Kind kind, JavaThread thread, long start, long end, String what, String site, long monitor, String owner) {
    /** What a thread can wait for. */
    public enum Kind {
        LOCK,
        WAIT,
        PARK,
        SLEEP,
        SOCKET,
        FILE
    }

    public long nanos() {
        return end - start;
    }

    public Wait between(long from, long to) {
        return new Wait(kind, thread, from, to, what, site, monitor, owner);
    }

    public Wait ownedBy(String name) {
        return new Wait(kind, thread, start, end, what, site, monitor, name);
    }

    /** Returns the same for all waits with one cause, whoever had the lock. */
    public String cause() {
        return what + " " + site;
    }

    public String text() {
        return what + (owner.isEmpty() ? "" : ", held by thread " + owner) + (site.isEmpty() ? "" : ", in " + site);
    }
}
