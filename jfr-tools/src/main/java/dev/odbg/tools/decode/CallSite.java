package dev.odbg.tools.decode;

import java.util.Set;
import org.openjdk.jmc.common.IMCFrame;
import org.openjdk.jmc.common.IMCStackTrace;

/**
 * The frames of a stack trace that say most: the call into a library, and the program's code that made it.
 *
 * @param idle whether the thread is a pool's, and only waits for work
 */
record CallSite(String text, boolean idle) {
    static final CallSite UNKNOWN = new CallSite("", false);

    private static final Set<String> WAITING_FOR_WORK = Set.of("getTask", "awaitWork", "idleJobPoll", "waitForTask");

    static CallSite of(IMCStackTrace stack) {
        String library = null;
        String libraryCall = null;
        boolean inLibrary = true;
        for (IMCFrame frame : stack.getFrames()) {
            if (frame.getMethod() == null
                    || Boolean.TRUE.equals(frame.getMethod().isHidden())) {
                continue;
            }
            String type = frame.getMethod().getType().getFullName();
            if (Code.isOfProgram(type)) {
                String caller = Message.describe(frame);
                return new CallSite(libraryCall == null ? caller : libraryCall + ", called by " + caller, false);
            }
            if (WAITING_FOR_WORK.contains(frame.getMethod().getMethodName())) {
                return new CallSite("", true);
            }
            if (!Code.isOfJdk(type)) {
                library = library == null ? Code.vendor(type) : library;
                inLibrary &= library.equals(Code.vendor(type));
                libraryCall = inLibrary ? type + "." + frame.getMethod().getMethodName() : libraryCall;
            }
        }
        return libraryCall == null ? UNKNOWN : new CallSite(libraryCall, false);
    }
}
