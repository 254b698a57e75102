package dev.odbg.tools.analysis.offload;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.llvm.ImportedLines;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One thing that happened on a device, in a form that can be sorted as bytes. */
public record Step(Kind kind, Variable variable, long deviceAddress, long writtenAt) {
    private static final int LONGEST_TEXT = 200;
    public static final int MOST_BYTES = 64 + 2 * LONGEST_TEXT * Character.BYTES;
    private static final Kind[] KINDS = Kind.values();

    /** What happened. */
    public enum Kind {
        CREATED,
        REMOVED,
        /** A held message is a glimpse of one request, out of its time. Only a removal proves anything. */
        RELEASED_REMOVAL,
        COPIED_IN,
        COPIED_OUT,
        KERNEL,
        KERNEL_REGION,
        DATA_REGION,
        TORN
    }

    /** Returns null for a message that says nothing about a device's work. */
    public static @Nullable Step of(Message message, Supplier<ProcessId> process) {
        Kind kind = message.body() instanceof OffloadAction action
                ? kindOf(action, message.wasHeld())
                : kindOf(ImportedLines.sign(message), process);
        if (kind == null) {
            return null;
        }
        Device device = Device.of(message, process.get());
        if (message.body() instanceof OffloadAction.Range range) {
            Variable variable = new Variable(range.name(), device, range.hostAddress(), Math.max(0, range.size()));
            return new Step(kind, variable, range.deviceAddress(), message.writtenAt());
        }
        return new Step(kind, new Variable("", device, 0, 0), 0, message.writtenAt());
    }

    private static @Nullable Kind kindOf(OffloadAction action, boolean held) {
        if (action instanceof OffloadAction.EntryRemoved) {
            return held ? Kind.RELEASED_REMOVAL : Kind.REMOVED;
        }
        if (held) {
            return null;
        }
        if (action instanceof OffloadAction.Copy copy) {
            return copy.toDevice() ? Kind.COPIED_IN : Kind.COPIED_OUT;
        }
        return action instanceof OffloadAction.Launch ? Kind.KERNEL : Kind.CREATED;
    }

    private static @Nullable Kind kindOf(ImportedLines.@Nullable Sign sign, Supplier<ProcessId> process) {
        if (sign == null || !process.get().isLog()) {
            return null;
        }
        return switch (sign) {
            case KERNEL -> Kind.KERNEL;
            case KERNEL_REGION -> Kind.KERNEL_REGION;
            case DATA_REGION -> Kind.DATA_REGION;
            case TORN -> Kind.TORN;
        };
    }

    /** All parts of one mapping have the same distance from their host to their device address. */
    long distance() {
        return deviceAddress - variable.hostAddress();
    }

    @SuppressWarnings("EnumOrdinal") // The bytes do not outlive the process.
    public void write(ByteBuffer out) {
        out.put((byte) kind.ordinal());
        writeText(out, variable.name());
        out.putLong(variable.device().process());
        writeText(out, variable.device().rank());
        out.putInt(variable.device().number());
        out.putLong(variable.hostAddress()).putLong(variable.size());
        out.putLong(deviceAddress).putLong(writtenAt);
    }

    public static Step read(ByteBuffer in) {
        Kind kind = KINDS[in.get()];
        String name = readText(in);
        Device device = new Device(in.getLong(), readText(in), in.getInt());
        return new Step(kind, new Variable(name, device, in.getLong(), in.getLong()), in.getLong(), in.getLong());
    }

    private static void writeText(ByteBuffer out, String whole) {
        String text = BoundedText.head(whole, LONGEST_TEXT);
        out.putShort((short) text.length());
        for (int i = 0; i < text.length(); i++) {
            out.putChar(text.charAt(i));
        }
    }

    private static String readText(ByteBuffer in) {
        char[] text = new char[in.getShort()];
        for (int i = 0; i < text.length; i++) {
            text[i] = in.getChar();
        }
        return text.length == 0 ? "" : new String(text);
    }
}
