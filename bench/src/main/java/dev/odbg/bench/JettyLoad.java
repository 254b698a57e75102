package dev.odbg.bench;

import ch.qos.logback.classic.LoggerContext;
import dev.odbg.bench.fixture.Log4jDestination;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.logback.OdbgTurboFilter;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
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
import org.slf4j.LoggerFactory;

/** Jetty serving Apache HttpClient on loopback. Given {@code LOGGING FILE MILLISECONDS}, it prints requests a second. */
final class JettyLoad {
    static final String LOGBACK_PROVIDER = "ch.qos.logback.classic.spi.LogbackServiceProvider";

    /** odbg's filter does not select these, so the peers do not write them either. */
    private static final List<String> WIRE_LOGGERS =
            List.of("org.apache.hc.client5.http.wire", "org.apache.hc.client5.http.headers");

    private JettyLoad() {}

    public static void main(String[] arguments) throws Exception {
        configure(arguments[0], Path.of(arguments[1]));
        long nanos = TimeUnit.MILLISECONDS.toNanos(Long.parseLong(arguments[2]));
        System.out.println(serve(nanos) * 1e9 / nanos);
    }

    /** Warms up for twice the time, as the JIT needs half a minute for Jetty, and returns how many requests were answered in it after that. */
    static long serve(long nanos) throws Exception {
        Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) {
                Content.Sink.write(response, true, "hello", callback);
                return true;
            }
        });
        server.start();
        try (CloseableHttpClient client = HttpClients.createDefault()) {
            request(client, server.getURI(), 2 * nanos);
            return request(client, server.getURI(), nanos);
        } finally {
            server.stop();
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
        System.setProperty(
                "slf4j.provider",
                switch (logging) {
                    case "odbg" -> "dev.odbg.slf4j.OdbgProvider";
                    case "log4j" -> "org.apache.logging.slf4j.SLF4JServiceProvider";
                    default -> LOGBACK_PROVIDER;
                });
        if (logging.equals("odbg") || logging.equals("turbo")) {
            System.setProperty("odbg.filter", "2");
            System.setProperty("odbg.output", file.toString());
        }
        if (logging.equals("log4j")) {
            Log4jDestination.configure(file, "DEBUG");
            WIRE_LOGGERS.forEach(name -> org.apache.logging.log4j.core.config.Configurator.setLevel(name, "INFO"));
        } else if (!logging.equals("odbg")) {
            LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
            LogbackDestination.configure(
                    context, file.resolveSibling("logback.log"), logging.equals("logback") ? "DEBUG" : "INFO");
            WIRE_LOGGERS.forEach(name -> context.getLogger(name).setLevel(ch.qos.logback.classic.Level.INFO));
            if (logging.equals("turbo")) {
                LogbackDestination.addTurboFilter(context, new OdbgTurboFilter());
            }
        }
    }
}
