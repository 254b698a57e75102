package dev.odbg.tools.llvm;

import dev.odbg.InfoFlags;
import dev.odbg.events.message.OffloadAction;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises what one of LLVM's lines says after its prefix, in the spellings of several versions and of AMD's fork. */
final class LineText {
    static final String LAUNCHING = "Launching kernel ";
    static final String COPYING = "Copying data from ";
    static final String MOVING = "Moving ";
    static final String KERNEL_TRACE = "DEVID:";

    private static final String EXTENT = "(?:\\[(\\d{1,9}), ?(\\d{1,9}), ?(\\d{1,9})]|(\\d{1,9}))";
    private static final Pattern LAUNCH =
            Pattern.compile(" with " + EXTENT + " blocks and " + EXTENT + " threads in (\\S+) mode");
    private static final Pattern TRACE =
            Pattern.compile(" (SGN:\\d+) .{0,100}?teamsXthrds:\\( *(\\d{1,9})X *(\\d{1,9})\\).{0,500}? n:(\\S+)");
    private static final Pattern MOVE = Pattern.compile(
            MOVING + "(\\d+) bytes \\((hst|tgt):0x(\\p{XDigit}+)\\) -> \\((?:hst|tgt):0x(\\p{XDigit}+)\\)");
    private static final Pattern ARGUMENT = Pattern.compile("[a-z_]+\\(.*\\)\\[-?\\d+] ?(\\(implicit\\))?");
    private static final String NAME = ", Name=";
    private static final String LOCATION = ", at ";
    private static final String UNKNOWN = "unknown";

    private static final List<Map.Entry<String, Integer>> FLAGS_BY_START = List.of(
            Map.entry("Mapping exists", InfoFlags.MAPPING_EXISTS),
            Map.entry("OpenMP Host-Device pointer mappings", InfoFlags.DUMP_TABLE),
            Map.entry("Entering OpenMP", InfoFlags.KERNEL_ARGS),
            Map.entry("Exiting OpenMP", InfoFlags.KERNEL_ARGS),
            Map.entry("Updating OpenMP", InfoFlags.KERNEL_ARGS),
            Map.entry("Host Ptr ", InfoFlags.DUMP_TABLE),
            Map.entry("0x", InfoFlags.DUMP_TABLE),
            Map.entry("Creating new map entry", InfoFlags.MAPPING_CHANGED),
            Map.entry("Removing map entry", InfoFlags.MAPPING_CHANGED),
            Map.entry("Return HstPtrBegin", InfoFlags.MAPPING_CHANGED),
            Map.entry("Using shared memory for descriptor", InfoFlags.MAPPING_CHANGED),
            Map.entry(LAUNCHING, InfoFlags.PLUGIN_KERNEL),
            Map.entry(KERNEL_TRACE, InfoFlags.PLUGIN_KERNEL),
            Map.entry("#Args", InfoFlags.PLUGIN_KERNEL),
            Map.entry(COPYING, InfoFlags.DATA_TRANSFER),
            Map.entry("variable ", InfoFlags.EMPTY_MAPPING));

    private final Matcher launch = LAUNCH.matcher("");
    private final Matcher trace = TRACE.matcher("");
    private final Matcher move = MOVE.matcher("");

    /** Returns the flag of an info line with this text, or all flags if it is not known. */
    static int flag(String text) {
        for (Map.Entry<String, Integer> known : FLAGS_BY_START) {
            if (text.startsWith(known.getKey())) {
                return known.getValue();
            }
        }
        boolean mayBeArgument = (text.endsWith("]") || text.endsWith("(implicit)")) && text.length() < 1_000;
        return mayBeArgument && ARGUMENT.matcher(text).matches() ? InfoFlags.KERNEL_ARGS : InfoFlags.ALL;
    }

    /** Returns the place in the source that follows a variable's name, or null. */
    static @Nullable String location(String text) {
        int name = text.indexOf(NAME);
        int at = name < 0 ? -1 : text.indexOf(LOCATION, name);
        return at < 0 ? null : text.substring(at + LOCATION.length()).strip();
    }

    /** Returns null for any other line, and for one that another thread has torn. */
    @Nullable
    OffloadAction action(String text) {
        try {
            OffloadAction action = read(text);
            return action == null || text.contains(" info: ") || text.contains(" --> ") ? null : action;
        } catch (NumberFormatException torn) {
            return null;
        }
    }

    private @Nullable OffloadAction read(String text) {
        if (text.startsWith(COPYING)) {
            boolean toDevice = text.startsWith("host to device", COPYING.length());
            return toDevice || text.startsWith("device to host", COPYING.length())
                    ? new OffloadAction.Copy(
                            toDevice, number(text, " HstPtr="), number(text, " TgtPtr="), size(text), name(text))
                    : null;
        }
        if (text.startsWith("Removing ") && (text.contains(" map entry with ") || text.contains(" mapping with "))) {
            return new OffloadAction.EntryRemoved(
                    number(text, " HstPtrBegin="), number(text, " TgtPtrBegin="), size(text), name(text));
        }
        if (text.startsWith("Creating new map entry ")) {
            return created(text);
        }
        // With a count, this is omp_target_associate_ptr: the memory is the program's own, and no line shows its
        // release.
        if (text.startsWith("Creating new map entry: ") && !text.contains("RefCount=")) {
            long host = number(text, " HstBegin=");
            long device = number(text, " TgtBegin=");
            return new OffloadAction.EntryCreated(
                    number(text, " HstBase="), host, device, device, number(text, " HstEnd=") - host, 1, 0, name(text));
        }
        if (text.startsWith(LAUNCHING)) {
            return launch(text);
        }
        if (text.startsWith(MOVING)) {
            return move.reset(text).lookingAt() ? moved() : null;
        }
        return text.startsWith(KERNEL_TRACE) && trace.reset(text).find() ? traced() : null;
    }

    private static OffloadAction created(String text) {
        long host = number(text, " HstPtrBegin=");
        long device = number(text, " TgtPtrBegin=");
        long references = numberOr(text, " DynRefCount=", numberOr(text, " RefCount=", 1));
        return new OffloadAction.EntryCreated(
                numberOr(text, " HstPtrBase=", host),
                host,
                numberOr(text, " TgtAllocBegin=", device),
                device,
                size(text),
                references,
                numberOr(text, " HoldRefCount=", 0),
                name(text));
    }

    private OffloadAction moved() {
        boolean toDevice = move.group(2).equals("hst");
        long from = Long.parseUnsignedLong(move.group(3), 16);
        long to = Long.parseUnsignedLong(move.group(4), 16);
        return new OffloadAction.Copy(
                toDevice, toDevice ? from : to, toDevice ? to : from, Long.parseLong(move.group(1)), UNKNOWN);
    }

    /** Later versions say more after the mode, such as the trip count. */
    private @Nullable OffloadAction launch(String text) {
        int nameEnd = text.indexOf(" with ", LAUNCHING.length());
        if (nameEnd < 0 || !launch.reset(text).region(nameEnd, text.length()).lookingAt()) {
            return null;
        }
        return new OffloadAction.Launch(
                OffloadAction.Launch.actualKernel(text.substring(LAUNCHING.length(), nameEnd)),
                extent(1, 0),
                extent(1, 1),
                extent(1, 2),
                extent(5, 0),
                extent(5, 1),
                extent(5, 2),
                launch.group(9),
                0,
                0,
                0,
                0);
    }

    /** The mode stays a number, whose meaning differs between versions. */
    private OffloadAction traced() {
        String kernel = OffloadAction.Launch.actualKernel(trace.group(4));
        int blocks = Integer.parseInt(trace.group(2));
        int threads = Integer.parseInt(trace.group(3));
        return new OffloadAction.Launch(kernel, blocks, 1, 1, threads, 1, 1, trace.group(1), 0, 0, 0, 0);
    }

    private int extent(int firstGroup, int axis) {
        String single = launch.group(firstGroup + 3);
        return single == null
                ? Integer.parseInt(launch.group(firstGroup + axis))
                : axis == 0 ? Integer.parseInt(single) : 1;
    }

    private static String name(String text) {
        int at = text.indexOf(NAME);
        if (at < 0) {
            return UNKNOWN;
        }
        int location = text.indexOf(LOCATION, at);
        return text.substring(at + NAME.length(), location < 0 ? text.length() : location);
    }

    private static long size(String text) {
        return number(text, " Size=");
    }

    private static long numberOr(String text, String key, long otherwise) {
        return text.contains(key) ? number(text, key) : otherwise;
    }

    private static long number(String text, String key) {
        int at = text.indexOf(key);
        if (at < 0) {
            throw new NumberFormatException(key);
        }
        int start = at + key.length();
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
