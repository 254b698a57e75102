package dev.odbg.tools.llvm;

import dev.odbg.InfoFlags;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.message.Spelling;
import dev.odbg.events.message.StandardType;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a log, as a message.
 *
 * @param action what the text says, if it is a copy, a launch or a map entry
 * @param scope the rank that wrote it, if the log says
 */
record LogLine(
        String component,
        Form form,
        boolean asDebug,
        String prefix,
        String text,
        @Nullable OffloadAction action,
        @Nullable String scope) {
    /** The component of lines that are not the runtime's. */
    static final String OUTPUT = "output";

    static final String LIBOFFLOAD = "liboffload";

    static final String CALL_START = "---> ";
    static final String DETAILS = "     *Error Details* ";

    /** A byte order mark, or the rank that mpirun or srun puts before each line. */
    private static final Pattern LEAD =
            Pattern.compile("\\uFEFF|\\[\\d+,(\\d{1,9})]<std(?:err|out)>: ?|\\[(\\d{1,9})] | *(\\d{1,9}): ");

    private static final String NAME = "\"?([A-Za-z_][\\w.$-]{0,199})\"?";
    private static final Pattern INFO = Pattern.compile(NAME + " device (-?\\d{1,9}) info: ");
    private static final Pattern DEBUG = Pattern.compile("(?:(?:TARGET|Target) (\\w+) RTL|" + NAME + ") --> ");

    /** Any program says "error:", so this takes only the runtime's names. A fatal error can start with a source line. */
    private static final Pattern NOTICE = Pattern.compile(
            "(?:\\S{1,300}:\\d+:\\d+: )?\"?((?:[Ll]ib)?omptarget|[Ll]iboffload|PluginInterface|CUDA|AMDGPU|LEVEL_ZERO|OMPT|x86_64)\"? (message|warning|error|fatal error (-?\\d{1,9})): ");

    /** Reads lines. It keeps its matchers, so it serves one thread. */
    static final class Parser {
        private final Matcher lead = LEAD.matcher("");
        private final Matcher info = INFO.matcher("");
        private final Matcher debug = DEBUG.matcher("");
        private final Matcher notice = NOTICE.matcher("");
        private final LineText texts = new LineText();

        LogLine parse(String line) {
            if (!lead.reset(line).lookingAt()) {
                return parseBare(line);
            }
            LogLine bare = parseBare(line.substring(lead.end()));
            String rank = Stream.of(lead.group(1), lead.group(2), lead.group(3))
                    .filter(Objects::nonNull)
                    .findAny()
                    .map(number -> "rank-" + number)
                    .orElse(null);
            return bare.form().kind() == Form.Kind.TEXT
                    ? new LogLine(bare.component(), bare.form(), false, "", line, null, rank)
                    : new LogLine(
                            bare.component(),
                            bare.form(),
                            bare.asDebug(),
                            lead.group() + bare.prefix(),
                            bare.text(),
                            bare.action(),
                            rank);
        }

        private LogLine parseBare(String line) {
            if (info.reset(line).lookingAt()) {
                return fromRuntime(info.group(1), Integer.parseInt(info.group(2)), false, line, info.end());
            }
            if (debug.reset(line).lookingAt()) {
                // A debug line does not say which device it is about.
                return fromRuntime(debug.group(debug.group(1) == null ? 2 : 1), -1, true, line, debug.end());
            }
            if (notice.reset(line).lookingAt()) {
                Form form = switch (notice.group(2)) {
                    case "message" -> Form.of(Form.Kind.MESSAGE);
                    case "warning" -> Form.of(Form.Kind.WARNING);
                    case "error" -> Form.of(Form.Kind.FAILURE);
                    default -> Form.fatal(Integer.parseInt(notice.group(3)));
                };
                return new LogLine(
                        current(notice.group(1)),
                        form,
                        false,
                        notice.group(),
                        line.substring(notice.end()),
                        null,
                        null);
            }
            boolean traced = line.startsWith(CALL_START) || line.startsWith(DETAILS);
            return new LogLine(traced ? LIBOFFLOAD : OUTPUT, Form.of(Form.Kind.TEXT), false, "", line, null, null);
        }

        private LogLine fromRuntime(String name, int device, boolean asDebug, String line, int textStart) {
            String text = line.substring(textStart);
            String trimmed = text.stripTrailing();
            OffloadAction action = texts.action(trimmed);
            int flags = action == null ? texts.flag(trimmed) : action.flag();
            Form form = asDebug && flags == InfoFlags.ALL ? Form.DEBUG : Form.info(flags, device);
            return new LogLine(current(name), form, asDebug, line.substring(0, textStart), text, action, null);
        }

        private static String current(String name) {
            return name.equalsIgnoreCase("libomptarget") ? "omptarget" : name;
        }
    }

    StandardType type() {
        return switch (form.kind()) {
            case INFO -> InfoMask.typeOf(form.flags());
            case WARNING -> StandardType.WARNING;
            case FAILURE, FATAL -> StandardType.ERROR;
            // The details of a failed call, which an editor has trimmed or another thread has parted from it.
            case TEXT ->
                (component.equals(LIBOFFLOAD) && text.contains(DETAILS)) ? StandardType.ERROR : StandardType.DEFAULT;
            default -> StandardType.DEFAULT;
        };
    }

    /** Returns the event's {@code form} field, with whatever it takes to print this line again as it was. */
    @Nullable
    String formField() {
        Spelling spelling = new Spelling(
                prefix.equals(form.prefix(component, component, asDebug).text()) ? null : prefix,
                action == null || action.text().equals(text) ? null : text);
        boolean implied = action != null || form.kind() == Form.Kind.DEBUG;
        return FormField.of(implied ? null : form, asDebug && form.kind() == Form.Kind.INFO, null)
                .spelled(spelling)
                .encode();
    }
}
