package dev.odbg.tools.llvm;

import dev.odbg.events.message.Content;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.tools.decode.Message;
import org.jspecify.annotations.Nullable;

/** What the report can learn from an imported line beyond the fields of its event. */
public final class ImportedLines {
    /** What a line that is no typed event says about the devices' work. */
    public enum Sign {
        /** A kernel starts now. */
        KERNEL,
        /** A kernel will start once its data is on the device. */
        KERNEL_REGION,
        /** A construct without a kernel starts, so the one before it is over. */
        DATA_REGION,
        /** A copy or map entry that cannot be read. */
        TORN
    }

    private ImportedLines() {}

    /** Returns null if the line says none of these things. */
    public static @Nullable Sign sign(Message message) {
        boolean mayTell = message.form().kind() == Form.Kind.INFO
                || message.form().kind() == Form.Kind.TEXT
                || message.component().equals(Prefix.OMPTARGET)
                || message.component().equals(Prefix.PLUGIN);
        if (!mayTell || !(message.body() instanceof Content content)) {
            return null;
        }
        String text = content.message();
        if (text.startsWith("Entering OpenMP kernel")) {
            return Sign.KERNEL_REGION;
        }
        if (text.startsWith("Entering OpenMP")
                || text.startsWith("Exiting OpenMP")
                || text.startsWith("Updating OpenMP")) {
            return Sign.DATA_REGION;
        }
        if (text.startsWith("Launching target execution")) {
            return Sign.KERNEL;
        }
        boolean ofAction = text.contains(" map entry with ")
                || (text.contains(LineText.COPYING) && text.contains("Ptr="))
                || (text.contains(LineText.LAUNCHING) && text.contains(" blocks and "));
        return ofAction && !repeatsAnEvent(message, text) ? Sign.TORN : null;
    }

    /** That is the only reason why a whole info line about an action is stored as text. */
    private static boolean repeatsAnEvent(Message message, String text) {
        return message.form().kind() == Form.Kind.INFO && new LineText().action(text.strip()) != null;
    }

    /** Returns the place in the source that the line gives for its variable, or null. */
    public static @Nullable String location(Message message) {
        String said = message.field().spelling().text();
        return said == null ? null : LineText.location(Decoration.plain(said));
    }

    /** Whether it is one of the earlier kernels, stack frames and hints between a faulting kernel's name and the fault. */
    public static boolean isDetailOfFault(Message message) {
        return message.form().kind() == Form.Kind.TEXT
                && message.component().equals(Prefix.PLUGIN)
                && !message.type().equals(StandardType.KERNEL.typeName());
    }
}
