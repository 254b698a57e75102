package dev.odbg.bench.statement;

import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.Workload;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** The JFR events that someone without odbg would write. */
final class HandWritten {
    private HandWritten() {}

    /** Gets a statement's strings into JFR's pool, which takes only those that repeat at once. It is no message. */
    @Name("pool.Repeated")
    @StackTrace(false)
    static final class Repeated extends Event {
        @Nullable
        String first;

        @Nullable
        String second;

        @Nullable
        String third;

        static void poolWorkload() {
            for (int turn = 0; turn < Workload.STATEMENTS; turn++) {
                pool(Workload.line(turn).component());
                pool(Workload.line(turn).template());
            }
        }

        private static void pool(String text) {
            Repeated event = new Repeated();
            event.first = text;
            event.second = text;
            event.third = text;
            event.commit();
        }
    }

    @Name("bench.Concatenated")
    @StackTrace(false)
    static final class Concatenated extends Event {
        int level;

        @Nullable
        String component;

        @Nullable
        String message;
    }

    @StackTrace(false)
    abstract static class Written extends Event {
        @Nullable
        String component;

        @Nullable
        String form;

        @Nullable
        String scope;
    }

    abstract static class Templated extends Written {
        int level;

        @Nullable
        String message;

        @Nullable
        String arg1;

        @Nullable
        String arg2;

        @Nullable
        String arg3;

        @Nullable
        String arg4;

        final void set(long bytes, String name, int number) {
            set("omptarget", Changing.TEMPLATE, bytes, name, number);
        }

        final void set(String writer, String template, long bytes, String name, int number) {
            level = 2;
            component = writer;
            message = template;
            arg1 = Long.toString(bytes);
            arg2 = name;
            arg3 = Integer.toString(number);
        }
    }

    @Name("bench.Bare")
    static final class Bare extends Templated {}

    @Name("bench.Span")
    static final class Timed extends Templated {
        @Nullable
        String type;
    }

    abstract static class Ranged extends Written {
        int device;
        long hostAddress;
        long deviceAddress;
        long size;

        @Nullable
        String name;

        final void set(long host, long target, long bytes, String variable) {
            component = "omptarget";
            device = 1;
            hostAddress = host;
            deviceAddress = target;
            size = bytes;
            name = variable;
        }
    }

    @Name("bench.Copy")
    static final class Copy extends Ranged {
        boolean toDevice;
    }

    @Name("bench.MapEntry")
    static final class MapEntry extends Ranged {
        long hostBase;
        long deviceAllocation;
        long dynamicReferences;
        long holdReferences;
    }

    @Name("bench.Launch")
    static final class Launch extends Written {
        int device;

        @Nullable
        String kernel;

        int blocksX;
        int blocksY;
        int blocksZ;
        int threadsX;
        int threadsY;
        int threadsZ;

        @Nullable
        String mode;

        int minThreads;
        int maxThreads;
        int minBlocks;
        int maxBlocks;
        boolean outOfBounds;
    }

    @Name("bench.Call")
    static final class Call extends Written {
        @Nullable
        String method;

        @Nullable
        String arguments;

        @Nullable
        String result;
    }
}
