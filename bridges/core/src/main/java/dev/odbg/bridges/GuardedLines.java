package dev.odbg.bridges;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the lines that a class writes, or writes otherwise, depending on the answer of a guard for a lower level. */
final class GuardedLines {
    private final MethodNode method;
    private final LogCalls calls;

    private GuardedLines(MethodNode method, LogCalls calls) {
        this.method = method;
        this.calls = calls;
    }

    static Effects in(ClassNode type, LogCalls calls) {
        // An answer may wait in a variable or a field for the branch that uses it.
        Map<Object, Severity> answers = new HashMap<>();
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                Severity asked = LogCalls.asked(instruction);
                Object place = asked == null ? null : placeOf(method, instruction.getNext(), true);
                if (asked != null && place != null) {
                    answers.put(place, asked);
                }
            }
        }
        Effects all = Effects.NONE;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction.getOpcode() == Opcodes.IFEQ || instruction.getOpcode() == Opcodes.IFNE) {
                    Severity asked = LogCalls.asked(instruction.getPrevious());
                    asked = asked != null || answers.isEmpty()
                            ? asked
                            : answers.get(placeOf(method, instruction.getPrevious(), false));
                    if (asked != null) {
                        all = all.plus(new GuardedLines(method, calls).after((JumpInsnNode) instruction, asked));
                    }
                }
            }
        }
        return all;
    }

    /** Returns what stands for the variable or field that the instruction stores into, or loads from, or null. */
    private static @Nullable Object placeOf(MethodNode method, AbstractInsnNode instruction, boolean stores) {
        if (instruction instanceof VarInsnNode variable
                && variable.getOpcode() == (stores ? Opcodes.ISTORE : Opcodes.ILOAD)) {
            return List.of(method, variable.var);
        }
        return instruction instanceof FieldInsnNode field
                        && stores == (field.getOpcode() == Opcodes.PUTFIELD || field.getOpcode() == Opcodes.PUTSTATIC)
                ? field.name
                : null;
    }

    private Effects after(JumpInsnNode branch, Severity asked) {
        boolean jumpsOnYes = branch.getOpcode() == Opcodes.IFNE;
        BitSet onYes = reachable(jumpsOnYes ? branch.label : branch.getNext(), branch);
        BitSet onNo = reachable(jumpsOnYes ? branch.getNext() : branch.label, branch);
        BitSet onlyOnYes = (BitSet) onYes.clone();
        onlyOnYes.andNot(onNo);
        // The lines that a yes adds.
        BitSet affected = (BitSet) onlyOnYes.clone();
        // Those that it takes away: the other branch's, which may be shared with another condition, as in "debug &&
        // rare".
        BitSet stillWritten = (BitSet) onYes.clone();
        int[] ownLines = onlyOnYes.stream().filter(at -> lineAt(at) != null).toArray();
        IntStream.of(ownLines).forEach(at -> stillWritten.and(reachable(method.instructions.get(at), branch)));
        onNo.stream().filter(at -> !stillWritten.get(at)).forEach(affected::set);
        if (ownLines.length == 0) {
            // The answer then chooses an argument, as in warn(text, debug ? cause : null).
            onYes.stream()
                    .filter(at -> at > method.instructions.indexOf(branch) && lineAt(at) != null)
                    .findFirst()
                    .ifPresent(affected::set);
        }
        return affected.stream()
                .mapToObj(this::lineAt)
                .filter(line -> line != null && !asked.isAtLeast(line))
                .map(line -> Effects.of(asked, requireNonNull(line)))
                .reduce(Effects.NONE, Effects::plus);
    }

    private @Nullable Severity lineAt(int index) {
        return calls.written(method.instructions.get(index));
    }

    /** Returns the instructions that can follow without an exception, up to the branch's next turn in a loop. */
    private BitSet reachable(AbstractInsnNode start, AbstractInsnNode branch) {
        BitSet seen = new BitSet();
        Deque<AbstractInsnNode> left = new ArrayDeque<>(List.of(start));
        while (!left.isEmpty()) {
            AbstractInsnNode next = left.remove();
            int index = method.instructions.indexOf(next);
            if (next != branch && !seen.get(index)) {
                seen.set(index);
                addSuccessors(next, left);
            }
        }
        return seen;
    }

    private static void addSuccessors(AbstractInsnNode instruction, Deque<AbstractInsnNode> to) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof TableSwitchInsnNode table) {
            to.add(table.dflt);
            to.addAll(table.labels);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            to.add(lookup.dflt);
            to.addAll(lookup.labels);
        } else {
            if (instruction instanceof JumpInsnNode jump) {
                to.add(jump.label);
            }
            boolean leaves = opcode == Opcodes.GOTO
                    || opcode == Opcodes.ATHROW
                    || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
            if (!leaves && instruction.getNext() != null) {
                to.add(instruction.getNext());
            }
        }
    }
}
