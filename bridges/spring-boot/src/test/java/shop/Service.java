package shop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.testing.Await;
import io.micrometer.context.ContextExecutorService;
import io.micrometer.context.ContextSnapshot;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.logging.LoggingInitializationContext;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.core.task.TaskDecorator;
import org.springframework.http.ResponseEntity;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** An application that knows nothing of odbg. It sends itself one request of each kind, and ends. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableAsync
public class Service {
    public static final String TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";
    private static final Logger LOG = LoggerFactory.getLogger("shop.Orders");
    private static final java.util.logging.Logger JUL = java.util.logging.Logger.getLogger("shop.Legacy");

    public static void main(String[] arguments) throws IOException {
        SpringApplication application = new SpringApplication(Service.class);
        // As Spring Cloud does.
        application.addInitializers(Service::configureLoggingAgain);
        try (ConfigurableApplicationContext context = application.run(arguments)) {
            int port = context.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
            send(port, "GET /orders/healthy", "", "");
            send(port, "GET /missing", "", "");
            send(port, "GET /orders/throws?page=7", "traceparent: 00-" + TRACE + "-00f067aa0ba902b7-01\r\n", "");
            send(port, "GET /later/healthy-later", "", "");
            send(port, "GET /later/throws-later", "", "");
            send(port, "POST /actuator/loggers/shop", "", "{\"configuredLevel\":\"WARN\"}");
            send(port, "GET /orders/busy-quietly", "", "");
            send(port, "POST /actuator/loggers/shop", "", "{\"configuredLevel\":\"DEBUG\"}");
            send(port, "GET /orders/busy-loudly", "", "");
            LoggingSystem logging = context.getBean(LoggingSystem.class);
            logging.cleanUp();
            logging.initialize(new LoggingInitializationContext(context.getEnvironment()), null, null);
            send(port, "GET /missing", "", "");
            send(port, "GET /orders/busy-afresh", "", "");
        }
    }

    private static void configureLoggingAgain(ConfigurableApplicationContext context) {
        LoggingSystem logging = LoggingSystem.get(Service.class.getClassLoader());
        logging.cleanUp();
        logging.beforeInitialize();
        logging.initialize(new LoggingInitializationContext(context.getEnvironment()), null, null);
    }

    /** The server closes the connection when it has done with the request. */
    private static void send(int port, String request, String headers, String json) throws IOException {
        // Only orders use that logger. After logging was set up afresh, odbg is back with the next request.
        if (System.getenv("ODBG_OUTPUT") != null && request.contains("/orders/")) {
            Await.until("odbg to follow a change of levels", () -> JUL.isLoggable(Level.FINE));
        }
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: " + json.length()
                                    + "\r\n" + headers + "\r\n" + json)
                            .getBytes(UTF_8));
            String answer = new String(socket.getInputStream().readAllBytes(), UTF_8);
            System.out.println(request + " -> " + answer.substring(9, 12));
        }
    }

    @Bean
    TaskDecorator ownDecorator() {
        return task -> () -> {
            LOG.info("decorated");
            task.run();
        };
    }

    @Component
    static class Worker {
        @Async
        CompletableFuture<String> work(String order) {
            LOG.debug("worker has {}", order);
            return CompletableFuture.completedFuture(order);
        }
    }

    @RestController
    static class Orders {
        private final Worker worker;

        @SuppressWarnings("deprecation")
        private final ExecutorService propagating = ContextExecutorService.wrap(
                Executors.newSingleThreadExecutor(task -> {
                    Thread thread = new Thread(task);
                    thread.setDaemon(true);
                    return thread;
                }),
                () -> ContextSnapshot.captureAll());

        Orders(Worker worker) {
            this.worker = worker;
        }

        @GetMapping("/orders/{order}")
        ResponseEntity<String> order(@PathVariable String order) throws Exception {
            LOG.debug("pricing {} in trace {}", order, MDC.get("traceId"));
            JUL.fine("legacy has " + order);
            JUL.info("legacy took " + order);
            worker.work(order).get();
            propagating.submit(() -> LOG.debug("propagated {}", order)).get();
            if (order.startsWith("throws")) {
                throw new IllegalStateException("no stock");
            }
            return ResponseEntity.status(order.startsWith("busy") ? 503 : 200).body(order);
        }

        @GetMapping("/later/{order}")
        Callable<String> later(@PathVariable String order) {
            LOG.debug("queueing {}", order);
            return () -> {
                LOG.debug("running {}", order);
                if (order.startsWith("throws")) {
                    throw new IllegalStateException("no courier");
                }
                return order;
            };
        }
    }
}
