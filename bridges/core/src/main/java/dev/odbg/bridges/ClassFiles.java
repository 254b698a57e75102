package dev.odbg.bridges;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Reads the application's classes, each once, without loading any. */
final class ClassFiles {
    private static final int VERSION_OFFSET = 6;

    /** By loader and internal name. Weak, and the values refer to no class. */
    private static final Map<ClassLoader, Map<String, Read>> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    /** The effects of one class's guards, and the classes that may share its logger. */
    private record Read(Effects effects, List<String> relatives) {}

    private static final Read MISSING = new Read(Effects.NONE, List.of());

    private ClassFiles() {}

    static Effects effectsOf(Class<?> type) {
        return read(loaderOf(type), Type.getInternalName(type)).effects();
    }

    /** Returns those of the class with this name, its superclasses and the classes in them, or null if there is none. */
    static @Nullable Effects effectsOfFamily(String name, @Nullable Class<?> near) {
        return effectsOfFamilyIn(loaderOf(near), name);
    }

    @SuppressWarnings("ReferenceEquality")
    static @Nullable Effects effectsOfFamilyIn(ClassLoader loader, String name) {
        String first = name.replace('.', '/');
        if (read(loader, first) == MISSING) {
            return null;
        }
        Effects all = Effects.NONE;
        Set<String> seen = new HashSet<>(Set.of(first));
        for (Deque<String> left = new ArrayDeque<>(seen); !left.isEmpty(); ) {
            Read read = read(loader, left.remove());
            all = all.plus(read.effects());
            read.relatives().stream().filter(seen::add).forEach(left::add);
        }
        return all;
    }

    /** Returns null if the loader has no such file, or ASM cannot read it. */
    static @Nullable ClassNode parse(ClassLoader loader, String name, int options) {
        try (InputStream file = loader.getResourceAsStream(name + ".class")) {
            if (file == null) {
                return null;
            }
            byte[] bytes = file.readAllBytes();
            // ASM refuses a version that is newer than itself, though the instructions stay the same.
            ByteBuffer.wrap(bytes).putShort(VERSION_OFFSET, (short) Opcodes.V17);
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, options | ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            return type;
        } catch (IOException | RuntimeException e) {
            return null;
        }
    }

    private static Read read(ClassLoader loader, String name) {
        Map<String, Read> known = KNOWN.computeIfAbsent(loader, key -> new ConcurrentHashMap<>());
        Read read = known.get(name);
        if (read == null) {
            ClassNode type = parse(loader, name, 0);
            read = type == null
                    ? MISSING
                    : new Read(GuardedLines.in(type, new LogCalls(type, loader)), relativesOf(type));
            known.put(name, read);
        }
        return read;
    }

    private static List<String> relativesOf(ClassNode type) {
        return Stream.concat(
                        Stream.ofNullable(type.superName).filter(name -> !name.startsWith("java/")),
                        type.innerClasses.stream()
                                .map(inner -> inner.name)
                                .filter(name -> name.startsWith(type.name + "$")))
                .toList();
    }

    private static ClassLoader loaderOf(@Nullable Class<?> type) {
        ClassLoader loader = type == null ? null : type.getClassLoader();
        return loader == null ? ClassLoader.getSystemClassLoader() : loader;
    }
}
