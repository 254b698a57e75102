package dev.odbg.bridges;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Knows the instructions of one class that write a line or ask a guard, by the names that logging libraries use. */
final class LogCalls {
    private static final Pattern GUARD =
            Pattern.compile("is(?:(Trace|Debug|Info|Warn|Error)Enabled|Enabled(?:For|ForLevel)?|Loggable)");
    private static final Pattern WRITES = Pattern.compile(
            "(?i)(?:at)?(trace|finest|finer|debug|fine|config|info|warn|warning|error|severe|fatal)[fv]?");
    private static final Pattern LOGGER = Pattern.compile("Log(?:ger|ging)?[^/]*$");
    private static final String LOG_MESSAGE = "Lorg/jboss/logging/annotations/LogMessage;";

    private final ClassNode type;
    private final ClassLoader loader;
    private final Map<String, Optional<Severity>> helpers = new HashMap<>();
    private final Map<String, Optional<ClassNode>> messageLoggers = new HashMap<>();

    LogCalls(ClassNode type, ClassLoader loader) {
        this.type = type;
        this.loader = loader;
    }

    static boolean isGuard(String method) {
        return method.startsWith("is") && GUARD.matcher(method).matches();
    }

    /** Returns the level that the instruction asks about. Null also for a level in a variable, as facades pass it on. */
    static @Nullable Severity asked(AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call) || !call.name.startsWith("is") || !call.desc.endsWith(")Z")) {
            return null;
        }
        Matcher guard = GUARD.matcher(call.name);
        if (!guard.matches()) {
            return null;
        }
        return guard.group(1) != null ? named(guard.group(1)) : levelConstant(call.getPrevious());
    }

    /** Returns the level of the line that the instruction writes, the highest if it calls a method of this class, or null. */
    @Nullable
    Severity written(AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call)) {
            // As in log(Level.WARNING, ...).
            return asked(instruction.getNext()) == null ? levelConstant(instruction) : null;
        }
        if (call.owner.equals(type.name)) {
            return ofHelper(call);
        }
        if (!LOGGER.matcher(call.owner).find()) {
            return null;
        }
        Matcher writes = WRITES.matcher(call.name);
        return writes.matches() ? named(writes.group(1)) : ofMessageLogger(call);
    }

    private @Nullable Severity ofHelper(MethodInsnNode call) {
        String key = call.name + call.desc;
        // Entered first, since methods call each other.
        if (helpers.putIfAbsent(key, Optional.empty()) == null) {
            helpers.put(
                    key,
                    method(type, call).stream()
                            .flatMap(method -> Stream.of(method.instructions.toArray()))
                            .map(this::written)
                            .filter(Objects::nonNull)
                            .max(Comparator.naturalOrder()));
        }
        return requireNonNull(helpers.get(key)).orElse(null);
    }

    /** JBoss Logging, as in Hibernate, has a method for each message, whose annotation gives the level. */
    private @Nullable Severity ofMessageLogger(MethodInsnNode call) {
        Optional<MethodNode> method = !call.itf || !call.desc.endsWith(")V")
                ? Optional.empty()
                : messageLoggers
                        .computeIfAbsent(
                                call.owner,
                                owner -> Optional.ofNullable(ClassFiles.parse(loader, owner, ClassReader.SKIP_CODE)))
                        .flatMap(owner -> method(owner, call));
        return method.stream()
                .flatMap(found -> Stream.of(found.invisibleAnnotations, found.visibleAnnotations))
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .filter(annotation -> annotation.desc.equals(LOG_MESSAGE))
                .map(LogCalls::levelOf)
                .findFirst()
                .orElse(null);
    }

    private static Severity levelOf(AnnotationNode logMessage) {
        int at = logMessage.values == null ? -1 : logMessage.values.indexOf("level");
        return at < 0
                ? Severity.INFO
                : Objects.requireNonNullElse(named(((String[]) logMessage.values.get(at + 1))[1]), Severity.INFO);
    }

    private static Optional<MethodNode> method(ClassNode owner, MethodInsnNode call) {
        return owner.methods.stream()
                .filter(method -> method.name.equals(call.name) && method.desc.equals(call.desc))
                .findFirst();
    }

    private static @Nullable Severity levelConstant(@Nullable AbstractInsnNode instruction) {
        return instruction instanceof FieldInsnNode field
                        && field.getOpcode() == Opcodes.GETSTATIC
                        && field.desc.endsWith("Level;")
                        && field.desc.toLowerCase(Locale.ROOT).matches(".*(log|slf4j).*")
                ? named(field.name)
                : null;
    }

    private static @Nullable Severity named(String level) {
        return switch (level.toLowerCase(Locale.ROOT)) {
            case "trace", "finest", "finer" -> Severity.TRACE;
            case "debug", "fine", "config" -> Severity.DEBUG;
            case "info" -> Severity.INFO;
            case "warn", "warning" -> Severity.WARN;
            case "error", "severe", "fatal" -> Severity.ERROR;
            default -> null;
        };
    }
}
