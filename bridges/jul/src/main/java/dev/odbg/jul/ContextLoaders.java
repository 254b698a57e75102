package dev.odbg.jul;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.logging.LogManager;
import org.jspecify.annotations.Nullable;

/** The context class loaders of the threads that log. Tomcat's LogManager has separate loggers for each. */
final class ContextLoaders {
    private static final String OF_TOMCAT = "org.apache.catalina.loader.WebappClassLoaderBase";
    private static final String OF_SPRING_BOOT = ".TomcatEmbeddedWebappClassLoader";

    private final Set<ClassLoader> noted = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** Returns the calling thread's, which is from now on among {@link #all}. */
    ClassLoader noteCurrent() {
        ClassLoader loader = usable(Thread.currentThread().getContextClassLoader());
        noted.add(loader);
        return loader;
    }

    List<ClassLoader> all() {
        return new ArrayList<>(noted)
                .stream().map(ContextLoaders::usable).distinct().toList();
    }

    /** Tomcat logs each use of a loader whose application has stopped, so its parent stands in. */
    private static ClassLoader usable(@Nullable ClassLoader loader) {
        if (loader == null) {
            return ClassLoader.getSystemClassLoader();
        }
        return addsNothing(loader) || hasStopped(loader) ? usable(loader.getParent()) : loader;
    }

    /** Spring Boot's loader for Tomcat has its parent's classes, and unlike that can stop at any moment. */
    private static boolean addsNothing(ClassLoader loader) {
        return loader.getClass().getName().endsWith(OF_SPRING_BOOT)
                && LogManager.getLogManager().getClass() == LogManager.class;
    }

    private static boolean hasStopped(ClassLoader loader) {
        Class<?> type = loader.getClass();
        while (type != null && !type.getName().equals(OF_TOMCAT)) {
            type = type.getSuperclass();
        }
        try {
            return type != null
                    && !"STARTED".equals(type.getMethod("getStateName").invoke(loader));
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
