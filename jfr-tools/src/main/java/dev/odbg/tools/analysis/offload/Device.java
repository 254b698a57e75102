package dev.odbg.tools.analysis.offload;

import dev.odbg.events.message.Form;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ProcessId;
import java.util.Objects;

/**
 * A device as one process sees it.
 *
 * @param process tells processes apart, and is below 0 for an imported log
 * @param rank the MPI rank or container within a log, or ""
 * @param number below 0 for all the devices of lines that name none
 */
public record Device(long process, String rank, int number) {
    /** Returns the device of a typed event or an info line. */
    public static Device of(Message message, ProcessId process) {
        int number = message.form().kind() == Form.Kind.INFO
                ? Math.max(-1, message.form().number())
                : -1;
        return new Device(
                process.number(), process.isLog() ? Objects.requireNonNullElse(message.scope(), "") : "", number);
    }

    public boolean isKnown() {
        return number >= 0;
    }

    Device unknown() {
        return new Device(process, rank, -1);
    }
}
