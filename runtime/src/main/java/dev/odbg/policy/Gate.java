package dev.odbg.policy;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import org.jspecify.annotations.Nullable;

/**
 * A number that compiled code treats as a constant. It is the target of a call site: where the JIT knows the site, it
 * folds the number in, and throws the code away when the number changes.
 */
public class Gate {
    private static final @Nullable MethodHandle[] SHARED = new MethodHandle[8];

    private final @Nullable MutableCallSite site;
    private long value;

    public Gate(long initial) {
        this(initial, true);
    }

    /** A gate that {@code folds} has a site, which costs a call into the JVM at every change. */
    protected Gate(long initial, boolean folds) {
        site = folds ? new MutableCallSite(constant(initial)) : null;
        value = initial;
    }

    /** Reads a gate. This folds if {@code site} is in a static final field, or in a record that is in one. */
    public static long read(MutableCallSite site) {
        try {
            return (Long) (Object) site.getTarget().invokeExact();
        } catch (Throwable outOfStack) {
            return -1;
        }
    }

    public final MutableCallSite site() {
        return requireNonNull(site);
    }

    /**
     * Reads a plain copy, which is faster than a site that the JIT does not know. A loop could keep the copy in a
     * register for ever, so read a {@link Ceiling} first: those change whenever any gate does.
     */
    public final long plain() {
        return value;
    }

    /** Returns whether that was a change. */
    protected final boolean set(long newValue) {
        if (newValue == value) {
            return false;
        }
        value = newValue;
        if (site != null) {
            site.setTarget(constant(newValue));
        }
        return true;
    }

    /** The JDK has handles of this shape ready-made, and would spend milliseconds making one for a plain long. */
    private static MethodHandle constant(long number) {
        // A change of filter gives thousands of gates the same few values.
        int place = (int) number & (SHARED.length - 1);
        if (number < -1 || number > SHARED.length - 2) {
            return MethodHandles.constant(Object.class, number);
        }
        MethodHandle shared = SHARED[place];
        if (shared == null) {
            shared = MethodHandles.constant(Object.class, number);
            SHARED[place] = shared;
        }
        return shared;
    }
}
