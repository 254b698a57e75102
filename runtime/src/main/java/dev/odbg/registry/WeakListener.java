package dev.odbg.registry;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;

/**
 * Adds a listener to JFR that does not keep odbg's class loader alive. JFR holds listeners for good, so it gets a relay
 * that is made of the JDK's classes alone, and has a weak reference to the real one.
 */
public final class WeakListener {
    /** Keeps the relay's target for as long as odbg is loaded. */
    private static final List<InvocationHandler> TARGETS = new CopyOnWriteArrayList<>();

    private WeakListener() {}

    public static void add(FlightRecorderListener listener) {
        InvocationHandler target = (proxy, method, arguments) -> method.invoke(listener, arguments);
        TARGETS.add(target);
        Thread thread = Thread.currentThread();
        ClassLoader loader = thread.getContextClassLoader();
        // JDK 17 defines proxies in this loader. It also keeps the callers of addListener, and those of whoever made
        // the
        // calling thread, except for a pool of this kind.
        thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
        ForkJoinPool pool = new ForkJoinPool(1);
        try {
            MethodHandle add = MethodHandles.publicLookup()
                    .findStatic(
                            FlightRecorder.class,
                            "addListener",
                            MethodType.methodType(void.class, FlightRecorderListener.class))
                    .bindTo(relayTo(target));
            CompletableFuture.runAsync(MethodHandleProxies.asInterfaceInstance(Runnable.class, add), pool)
                    .join();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a method of the JDK is missing", e);
        } finally {
            pool.shutdown();
            thread.setContextClassLoader(loader);
        }
    }

    private static Object relayTo(InvocationHandler target) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.publicLookup();
        MethodHandle current = lookup.bind(new WeakReference<>(target), "get", MethodType.methodType(Object.class))
                .asType(MethodType.methodType(InvocationHandler.class));
        MethodHandle call = MethodHandles.foldArguments(
                lookup.unreflect(
                        InvocationHandler.class.getMethod("invoke", Object.class, Method.class, Object[].class)),
                current);
        MethodHandle ifCollected = MethodHandles.empty(MethodType.methodType(Object.class, NullPointerException.class));
        return Proxy.newProxyInstance(
                FlightRecorderListener.class.getClassLoader(),
                new Class<?>[] {FlightRecorderListener.class},
                MethodHandleProxies.asInterfaceInstance(
                        InvocationHandler.class,
                        MethodHandles.catchException(call, NullPointerException.class, ifCollected)));
    }
}
