package dev.odbg.bench.statement;

import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Timing;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A call through a traced interface, beside a proxy that only passes it on and one that also writes an event. */
public class TraceBenchmark extends Timing {
    /** What is traced. */
    public interface Api {
        long copy(long bytes, String name, int device);
    }

    private static final Api IMPLEMENTATION = (bytes, name, device) -> bytes + name.length() + device;

    @State(Scope.Benchmark)
    public static class Apis {
        Api traced = Odbg.trace(Api.class, IMPLEMENTATION);
        Api bare = passingOn(IMPLEMENTATION);
        Api byHand = proxy((proxy, method, arguments) -> {
            HandWritten.Call event = new HandWritten.Call();
            event.begin();
            Object result = method.invoke(IMPLEMENTATION, arguments);
            event.end();
            event.component = Api.class.getName();
            event.method = method.getName();
            event.arguments = ".bytes = " + arguments[0] + ", .name = " + arguments[1] + ", .device = " + arguments[2];
            event.result = String.valueOf(result);
            event.commit();
            return result;
        });

        private static Api passingOn(Api implementation) {
            return proxy((proxy, method, arguments) -> method.invoke(implementation, arguments));
        }

        private static Api proxy(InvocationHandler handler) {
            return (Api) Proxy.newProxyInstance(Api.class.getClassLoader(), new Class<?>[] {Api.class}, handler);
        }
    }

    @State(Scope.Benchmark)
    public static class Tracing extends RecordingDestination {
        public Tracing() {
            super(Map.of("odbg.Filter#trace", "true"));
        }
    }

    @Benchmark
    public long off(Apis apis, Changing in) {
        return apis.traced.copy(in.next(), in.name(), in.number());
    }

    @Benchmark
    public long bareProxy(Apis apis, Changing in) {
        return apis.bare.copy(in.next(), in.name(), in.number());
    }

    @Benchmark
    public long on(Tracing to, Apis apis, Changing in) {
        return apis.traced.copy(in.next(), in.name(), in.number());
    }

    @Benchmark
    public long onByHand(Tracing to, Apis apis, Changing in) {
        return apis.byHand.copy(in.next(), in.name(), in.number());
    }
}
