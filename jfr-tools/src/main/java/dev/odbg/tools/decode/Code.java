package dev.odbg.tools.decode;

import java.util.Set;

/** Guesses whose code a class or logger is, by its name. A wrong guess only makes the report quote a less telling line. */
public final class Code {
    private static final Set<String> JDK = Set.of("java", "javax", "jdk", "sun", "com.sun");

    private static final Set<String> LIBRARIES = Set.of(
            "jakarta",
            "kotlin",
            "kotlinx",
            "scala",
            "reactor",
            "okhttp3",
            "okio",
            "oracle",
            "ch.qos",
            "com.amazonaws",
            "com.fasterxml",
            "com.google",
            "com.microsoft",
            "com.mongodb",
            "com.mysql",
            "com.rabbitmq",
            "com.zaxxer",
            "io.grpc",
            "io.lettuce",
            "io.micrometer",
            "io.netty",
            "io.opentelemetry",
            "io.undertow",
            "io.vertx",
            "org.apache",
            "org.eclipse",
            "org.glassfish",
            "org.h2",
            "org.hibernate",
            "org.jboss",
            "org.jooq",
            "org.mariadb",
            "org.postgresql",
            "org.slf4j",
            "org.springframework",
            "redis.clients",
            "software.amazon",
            "tools.jackson");

    private Code() {}

    public static boolean isOfJdk(String name) {
        return isIn(JDK, name);
    }

    /** Whether it is neither the JDK's nor a well-known library's. */
    public static boolean isOfProgram(String name) {
        return !isOfJdk(name) && !isIn(LIBRARIES, name);
    }

    /** Returns the first two parts of the name. */
    static String vendor(String name) {
        return upToDot(name, name.indexOf('.') + 1);
    }

    private static boolean isIn(Set<String> starts, String name) {
        return starts.contains(upToDot(name, 0)) || starts.contains(vendor(name));
    }

    private static String upToDot(String name, int from) {
        int dot = name.indexOf('.', from);
        return dot < 0 ? name : name.substring(0, dot);
    }
}
