package dev.odbg.tools.llvm;

import dev.odbg.InfoFlags;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.message.StandardType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes messages of the lines of one log, in their order. */
final class LogParser {
    /** A debug line does not say which device it is about. */
    private static final int NO_DEVICE = -1;

    /** Perhaps a time, and then the rank from mpirun, srun or torchrun, or the container from Docker Compose. */
    private static final Pattern WRITER =
            Pattern.compile("(?:(?:\\[?[\\d/-]{10} )?\\S{0,20}\\d\\d:\\d\\d\\S{0,30} )?(?:"
                    + "\\[[^\\s,\\]]{1,99},(\\d{1,9})]<std(?:err|out)>: ?|\\[(?:rank)?(\\d{1,9})]:? | {0,9}(\\d{1,9}): "
                    + "|([\\w.-]{1,99}[-_]\\d{1,9}) +\\| )");

    private static final Pattern TRACED_DEVICE = Pattern.compile(LineText.KERNEL_TRACE + " *(\\d{1,9}) SGN:");
    private static final Pattern KERNEL_LIST = Pattern.compile(
            "Display (?:only launched kernel|last \\d+ kernels launched|.{0,40}kernel launch traces?):");

    private final Matcher writer = WRITER.matcher("");
    private final Actions actions = new Actions();

    /** Whether the runtime is listing the latest kernels, as it does before it reports a fault. */
    private boolean inKernelList;

    /** A prefix and its text are two writes, so two threads can put both prefixes first. These texts are still to come. */
    private int textsOwed;

    private @Nullable Prefix owedPrefix;

    /** A line as the log has it and without its decoration, and who wrote it. */
    private record Input(String raw, String plain, @Nullable String scope) {
        LogLine as(Prefix prefix, StandardType type, Form form, Body body) {
            int split = raw.length() == plain.length() ? prefix.end() : Decoration.after(raw, prefix.end());
            boolean asDebug = prefix.form().kind() == Form.Kind.DEBUG;
            return new LogLine(
                    prefix.component(),
                    type,
                    form,
                    asDebug,
                    raw.substring(0, split),
                    raw.substring(split),
                    body,
                    scope);
        }

        LogLine asText(String component, StandardType type) {
            return new LogLine(component, type, Form.of(Form.Kind.TEXT), false, "", raw, Content.of(raw), scope);
        }
    }

    /** Whether this is surely a line of the runtime's, whatever came before. */
    static boolean isOfRuntime(String raw) {
        String line = Decoration.plain(raw);
        return Prefix.find(line, -1) != null || line.contains(LineText.KERNEL_TRACE) || isTraced(line, 0);
    }

    LogLine parse(String raw, @Nullable String nextLine) {
        String line = Decoration.plain(raw);
        boolean mayNameWriter = !line.isEmpty() && (!Character.isLetter(line.charAt(0)) || line.contains(" | "));
        boolean named = mayNameWriter && writer.reset(line).lookingAt();
        Input input = new Input(raw, line, named ? scope() : null);
        int start = named ? writer.end() : 0;
        Prefix prefix = Prefix.find(line, start);
        prefix = prefix == null ? implied(line, start) : withRepeats(prefix, line);
        if (prefix == null) {
            return unprefixed(input, start);
        }
        inKernelList = false;
        return prefixed(input, prefix, nextLine);
    }

    private String scope() {
        for (int group = 1; group <= 3; group++) {
            if (writer.start(group) >= 0) {
                return "rank-" + writer.group(group);
            }
        }
        return writer.group(4);
    }

    private Prefix withRepeats(Prefix prefix, String line) {
        int length = prefix.end() - prefix.start();
        int end = prefix.end();
        while (line.regionMatches(end, line, prefix.start(), length)) {
            end += length;
        }
        if (end == prefix.end()) {
            return prefix;
        }
        textsOwed = (end - prefix.end()) / length;
        owedPrefix = prefix;
        return new Prefix(prefix.start(), end, prefix.component(), prefix.form());
    }

    /** Returns an empty prefix for the lines of the runtime and the drivers that have none, or null. */
    private @Nullable Prefix implied(String line, int start) {
        if (textsOwed > 0
                && owedPrefix != null
                && LineText.flag(line.substring(start).strip()) != InfoFlags.ALL) {
            textsOwed--;
            return new Prefix(start, start, owedPrefix.component(), owedPrefix.form());
        }
        int trace = line.indexOf(LineText.KERNEL_TRACE);
        if (trace >= 0 && !Prefix.isInComment(line, trace)) {
            Matcher device = TRACED_DEVICE.matcher(line).region(trace, line.length());
            if (device.lookingAt()) {
                return new Prefix(trace, trace, "AMDGPU", Form.info(InfoFlags.ALL, Integer.parseInt(device.group(1))));
            }
        }
        String driver = Failures.ofDriver(line);
        return driver == null || isTraced(line, start) || Prefix.isInComment(line, line.length())
                ? null
                : new Prefix(start, start, driver, Form.of(Form.Kind.FAILURE));
    }

    private LogLine prefixed(Input input, Prefix prefix, @Nullable String nextLine) {
        String text = input.plain().substring(prefix.end());
        Form form = prefix.form();
        boolean asDebug = form.kind() == Form.Kind.DEBUG;
        // An empty debug message would print nothing.
        Body body = Content.of(text.isEmpty() && asDebug ? "\n" : text);
        if (asDebug || form.kind() == Form.Kind.INFO) {
            String trimmed = text.strip();
            OffloadAction action = actions.of(trimmed, nextLine);
            int device = asDebug ? NO_DEVICE : form.number();
            if (action != null) {
                body = action;
                form = Form.info(action.flag(), device);
            } else if (asDebug && Failures.isReport(trimmed)) {
                form = Form.of(Form.Kind.REPORT);
            } else {
                int flags = LineText.flag(trimmed);
                form = flags == InfoFlags.ALL ? form : Form.info(flags, device);
            }
        }
        return input.as(prefix, typeOf(form), form, body);
    }

    private LogLine unprefixed(Input input, int start) {
        String line = input.plain();
        if (isTraced(line, start)) {
            // The details of a failed call, which an editor has trimmed or another thread has parted from it.
            boolean details = line.contains(LogLine.DETAILS.strip());
            return input.asText(Prefix.LIBOFFLOAD, details ? StandardType.ERROR : StandardType.DEFAULT);
        }
        inKernelList |= line.contains("Display ") && KERNEL_LIST.matcher(line).find();
        if (inKernelList) {
            boolean latest = line.contains("Kernel '") || line.contains("Kernel 0: '");
            return input.asText(Prefix.PLUGIN, latest ? StandardType.KERNEL : StandardType.DEFAULT);
        }
        return input.asText(LogLine.OUTPUT, StandardType.DEFAULT);
    }

    private static boolean isTraced(String line, int start) {
        return line.startsWith(LogLine.CALL_START, start)
                || line.contains("---> ol")
                || line.contains("*Error Details*");
    }

    private static StandardType typeOf(Form form) {
        return switch (form.kind()) {
            case INFO -> InfoMask.typeOf(form.flags());
            case WARNING -> StandardType.WARNING;
            case REPORT, FAILURE, FATAL -> StandardType.ERROR;
            default -> StandardType.DEFAULT;
        };
    }
}
