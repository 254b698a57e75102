package dev.odbg.tools.decode;

import dev.odbg.events.message.LongForm;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.IMCThread;
import org.openjdk.jmc.common.IMCThreadGroup;

/** A thread, without the constants of its chunk that JMC's object keeps alive. */
public record JavaThread(long id, String name, boolean virtual) {
    public static JavaThread of(@Nullable IMCThread thread) {
        return new JavaThread(Message.idOf(thread), nameOf(thread), isVirtual(thread));
    }

    static String nameOf(@Nullable IMCThread thread) {
        String name = thread == null ? null : thread.getThreadName();
        return name == null ? "" : name;
    }

    /** JMC does not read JFR's flag for it, but all virtual threads are in one group. */
    public static boolean isVirtual(@Nullable IMCThread thread) {
        IMCThreadGroup group = thread == null ? null : thread.getThreadGroup();
        return group != null && "VirtualThreads".equals(group.getName());
    }

    /** Returns the name or, without one, the id. */
    public String label() {
        return LongForm.threadLabel(name, id);
    }
}
