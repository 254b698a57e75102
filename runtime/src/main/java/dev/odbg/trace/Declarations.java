package dev.odbg.trace;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds every place where a traced method is declared, since any of them can say {@link Redacted}. */
final class Declarations {
    private Declarations() {}

    /** Returns the methods of the class and all its supertypes that a call of {@code called} may stand for. */
    static List<Method> of(Method called, Class<?> implementation) {
        List<Method> found = new ArrayList<>(List.of(called));
        Deque<Class<?>> types = new ArrayDeque<>(List.of(implementation));
        while (!types.isEmpty()) {
            Class<?> type = types.remove();
            types.addAll(List.of(type.getInterfaces()));
            if (type.getSuperclass() != null) {
                types.add(type.getSuperclass());
            }
            try {
                Stream.of(type.getDeclaredMethods())
                        .filter(method -> mayBeTheSame(method, called))
                        .forEach(found::add);
            } catch (NoClassDefFoundError optionalDependency) {
                // Reflection cannot list this class's methods, and its interfaces still count.
            }
        }
        return found;
    }

    /** A generic method and its override have different parameter types, one a subtype of the other. */
    private static boolean mayBeTheSame(Method one, Method other) {
        Class<?>[] ones = one.getParameterTypes();
        Class<?>[] others = other.getParameterTypes();
        return one.getName().equals(other.getName())
                && ones.length == others.length
                && IntStream.range(0, ones.length)
                        .allMatch(i -> ones[i].isAssignableFrom(others[i]) || others[i].isAssignableFrom(ones[i]));
    }
}
