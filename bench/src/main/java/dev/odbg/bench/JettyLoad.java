package dev.odbg.bench;

import ch.qos.logback.classic.LoggerContext;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.logback.OdbgTurboFilter;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.impl.classic.BasicHttpClientResponseHandler;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Jetty serving Apache HttpClient on loopback. Given {@code LOGGING FILE WARM_UP_MILLIS MILLIS}, it prints the requests a
 * second and the number of failures. The logging is {@code off}, {@code logback}, {@code odbg} or {@code turbo}; the last
 * two may end in {@code Held} or {@code HeldFailing}.
 */
final class JettyLoad {
    static final String LOGBACK_PROVIDER = "ch.qos.logback.classic.spi.LogbackServiceProvider";

    static final String FAILURE = "Request {} failed";

    private static final int FAILS_ONE_IN = 10_000;
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final AtomicLong FAILURES = new AtomicLong();

    /** odbg's filter does not select these, so the peers do not write them either. */
    private static final List<String> WIRE_LOGGERS =
            List.of("org.apache.hc.client5.http.wire", "org.apache.hc.client5.http.headers");

    private JettyLoad() {}

    public static void main(String[] arguments) throws Exception {
        configure(arguments[0], Path.of(arguments[1]));
        long warmUp = TimeUnit.MILLISECONDS.toNanos(Long.parseLong(arguments[2]));
        long nanos = TimeUnit.MILLISECONDS.toNanos(Long.parseLong(arguments[3]));
        long answered = serve(warmUp, nanos, arguments[0].endsWith("Failing"));
        System.out.println(Math.round(answered * 1e9 / nanos) + " " + FAILURES.get());
    }

    /** Returns how many requests were answered in {@code nanos}, after the warm-up. */
    static long serve(long warmUpNanos, long nanos, boolean failing) throws Exception {
        Logger logger = LoggerFactory.getLogger(JettyLoad.class);
        AtomicLong requests = new AtomicLong();
        Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) {
                long number = requests.incrementAndGet();
                if (failing && number % FAILS_ONE_IN == 0) {
                    FAILURES.incrementAndGet();
                    logger.error(FAILURE, number);
                }
                Content.Sink.write(response, true, "hello", callback);
                return true;
            }
        });
        server.start();
        try (CloseableHttpClient client = HttpClients.createDefault()) {
            warmUp(client, server.getURI(), warmUpNanos);
            return request(client, server.getURI(), nanos);
        } finally {
            server.stop();
        }
    }

    /** Ends early after two seconds in a row in which the JIT has compiled for less than 30 ms. */
    private static void warmUp(CloseableHttpClient client, URI uri, long nanos) throws IOException {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        int quiet = 0;
        for (long left = nanos; left > 0 && quiet < 2; left -= SECOND) {
            long before = jit.getTotalCompilationTime();
            request(client, uri, Math.min(left, SECOND));
            quiet = jit.getTotalCompilationTime() - before < 30 ? quiet + 1 : 0;
        }
    }

    private static long request(CloseableHttpClient client, URI uri, long nanos) throws IOException {
        long end = System.nanoTime() + nanos;
        long answered = 0;
        do {
            if (!client.execute(new HttpGet(uri), new BasicHttpClientResponseHandler())
                    .equals("hello")) {
                throw new IOException("a wrong answer");
            }
            answered++;
        } while (System.nanoTime() - end < 0);
        return answered;
    }

    private static void configure(String logging, Path file) {
        System.setProperty("slf4j.internal.verbosity", "WARN");
        boolean provider = logging.startsWith("odbg");
        boolean turbo = logging.startsWith("turbo");
        System.setProperty("slf4j.provider", provider ? "dev.odbg.slf4j.OdbgProvider" : LOGBACK_PROVIDER);
        if (provider || turbo) {
            System.setProperty(logging.contains("Held") ? "odbg.hold" : "odbg.filter", "2");
            System.setProperty("odbg.output", file.toString());
        }
        if (!provider) {
            LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
            LogbackDestination.configure(
                    context, file.resolveSibling("logback.log"), logging.equals("logback") ? "DEBUG" : "INFO");
            WIRE_LOGGERS.forEach(name -> context.getLogger(name).setLevel(ch.qos.logback.classic.Level.INFO));
            if (turbo) {
                LogbackDestination.addTurboFilter(context, new OdbgTurboFilter());
            }
        }
    }
}
