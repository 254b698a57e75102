package dev.odbg.tools.analysis.source;

import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.select.Line;

/** What the events of one part have in common. */
public interface Origin {
    ProcessId process();

    /** Returns the message's classic line. */
    Line show(Message message);
}
