package dev.odbg.tools.llvm;

import dev.odbg.InfoFlags;
import dev.odbg.events.message.OffloadAction;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises what LLVM's info lines say, in the spellings of several versions. */
final class LineText {
    private static final String EXTENT = "(?:\\[(\\d{1,9}),(\\d{1,9}),(\\d{1,9})]|(\\d{1,9}))";
    private static final Pattern LAUNCH = Pattern.compile(
            "Launching kernel (\\S+) with " + EXTENT + " blocks and " + EXTENT + " threads in (\\S+) mode");
    private static final Pattern ARGUMENT = Pattern.compile("[a-z_]+\\(.*\\)\\[-?\\d+] ?(\\(implicit\\))?");
    private static final String NAME = ", Name=";

    private static final List<Map.Entry<String, Integer>> FLAGS_BY_START = List.of(
            Map.entry("Mapping exists", InfoFlags.MAPPING_EXISTS),
            Map.entry("Entering OpenMP", InfoFlags.KERNEL_ARGS),
            Map.entry("Exiting OpenMP", InfoFlags.KERNEL_ARGS),
            Map.entry("Updating OpenMP", InfoFlags.KERNEL_ARGS),
            Map.entry("OpenMP Host-Device pointer mappings", InfoFlags.DUMP_TABLE),
            Map.entry("Host Ptr ", InfoFlags.DUMP_TABLE),
            Map.entry("0x", InfoFlags.DUMP_TABLE),
            Map.entry("Creating new map entry", InfoFlags.MAPPING_CHANGED),
            Map.entry("Removing map entry", InfoFlags.MAPPING_CHANGED),
            Map.entry("Launching kernel", InfoFlags.PLUGIN_KERNEL),
            Map.entry("#Args", InfoFlags.PLUGIN_KERNEL),
            Map.entry("Copying data", InfoFlags.DATA_TRANSFER),
            Map.entry("variable ", InfoFlags.EMPTY_MAPPING));

    private final Matcher launch = LAUNCH.matcher("");
    private final Matcher argument = ARGUMENT.matcher("");

    /** Returns the flag of an info line with this text, or all flags if it is not known. */
    int flag(String text) {
        for (Map.Entry<String, Integer> known : FLAGS_BY_START) {
            if (text.startsWith(known.getKey())) {
                return known.getValue();
            }
        }
        return text.length() < 1_000 && argument.reset(text).matches() ? InfoFlags.KERNEL_ARGS : InfoFlags.ALL;
    }

    /** Returns null for any other line, and for one that another thread has torn. */
    @Nullable
    OffloadAction action(String text) {
        if (text.contains(" info: ") || text.contains(" --> ")) {
            return null;
        }
        try {
            if (text.startsWith("Launching kernel ")) {
                return launch.reset(text).matches() ? launch() : null;
            }
            boolean toDevice = text.startsWith("Copying data from host to device");
            if (toDevice || text.startsWith("Copying data from device to host")) {
                return new OffloadAction.Copy(
                        toDevice, number(text, "HstPtr"), number(text, "TgtPtr"), number(text, "Size"), name(text));
            }
            if (text.startsWith("Removing map entry ")) {
                return new OffloadAction.EntryRemoved(
                        number(text, "HstPtrBegin"), number(text, "TgtPtrBegin"), number(text, "Size"), name(text));
            }
            return text.startsWith("Creating new map entry ") ? created(text) : null;
        } catch (NumberFormatException torn) {
            return null;
        }
    }

    private static OffloadAction created(String text) {
        long host = number(text, "HstPtrBegin");
        long device = number(text, "TgtPtrBegin");
        long references = numberOr(text, "DynRefCount", numberOr(text, "RefCount", 1));
        return new OffloadAction.EntryCreated(
                numberOr(text, "HstPtrBase", host),
                host,
                numberOr(text, "TgtAllocBegin", device),
                device,
                number(text, "Size"),
                references,
                numberOr(text, "HoldRefCount", 0),
                name(text));
    }

    private OffloadAction launch() {
        return new OffloadAction.Launch(
                OffloadAction.Launch.actualKernel(launch.group(1)),
                extent(2, 0),
                extent(2, 1),
                extent(2, 2),
                extent(6, 0),
                extent(6, 1),
                extent(6, 2),
                launch.group(10),
                0,
                0,
                0,
                0);
    }

    private int extent(int firstGroup, int axis) {
        String single = launch.group(firstGroup + 3);
        return single == null
                ? Integer.parseInt(launch.group(firstGroup + axis))
                : axis == 0 ? Integer.parseInt(single) : 1;
    }

    private static String name(String text) {
        int at = text.indexOf(NAME);
        return at < 0 ? "unknown" : text.substring(at + NAME.length());
    }

    private static long numberOr(String text, String key, long otherwise) {
        return text.contains(" " + key + "=") ? number(text, key) : otherwise;
    }

    private static long number(String text, String key) {
        int at = text.indexOf(" " + key + "=");
        if (at < 0) {
            throw new NumberFormatException(key);
        }
        int start = at + key.length() + 2;
        int comma = text.indexOf(',', start);
        int end = comma < 0 ? text.length() : comma;
        if (text.startsWith("INF", start)) {
            return OffloadAction.INFINITE;
        }
        return text.startsWith("0x", start)
                ? Long.parseUnsignedLong(text, start + 2, end, 16)
                : Long.parseLong(text, start, end, 10);
    }
}
