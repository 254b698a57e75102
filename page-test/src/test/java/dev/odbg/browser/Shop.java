package dev.odbg.browser;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.Span;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Two services. The front one takes ten orders and asks the back one about each; order 7 waits there, and fails. */
final class Shop {
    static final int ORDERS = 10;

    private static final DebugComponent FRONT = Odbg.component("front");
    private static final DebugChannel HTTP = FRONT.channel("Http");
    private static final DebugChannel CACHE = FRONT.channel("Cache");
    private static final DebugChannel QUERY = Odbg.component("stock").channel("Query");

    private Shop() {}

    /** The back service has no arguments and prints its port, which the front one is given. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        InetAddress here = InetAddress.getLoopbackAddress();
        try (ServerSocket server = arguments.length == 0 ? new ServerSocket(0, 1, here) : null) {
            if (server != null) {
                System.out.println(server.getLocalPort() + " is the port");
            }
            try (Socket socket = server != null ? server.accept() : new Socket(here, Integer.parseInt(arguments[0]))) {
                socket.setTcpNoDelay(true);
                BufferedReader in =
                        new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
                PrintWriter out = new PrintWriter(socket.getOutputStream(), true, StandardCharsets.UTF_8);
                for (int order = 0; order < ORDERS; order++) {
                    if (server != null) {
                        out.println(reserve(in.readLine()));
                    } else {
                        take(order, in, out);
                    }
                }
            }
        }
        if (arguments.length > 0) {
            System.gc();
            FRONT.warning().log("closing with 1 order open");
        }
    }

    private static void take(int order, BufferedReader in, PrintWriter out) throws IOException, InterruptedException {
        Thread.currentThread().setName("worker-" + order % 2);
        String id = "order-" + order;
        try (Scope scope = Odbg.scope(id)) {
            scope.label("POST /orders");
            HTTP.log("received {} from {}", id, "customer-" + order);
            CACHE.at(2).log("price of item {} is cached", order);
            String answer;
            try (Span call = HTTP.at(3).span("asking for stock")) {
                out.println(id);
                answer = in.readLine();
            }
            if (!answer.equals("ok")) {
                MDC.put("tenant", "acme");
                Exception cause = new IllegalStateException("shelf 12 is empty");
                LoggerFactory.getLogger("shop.Checkout")
                        .error("cannot sell {}", id, new IOException("no stock", cause));
                MDC.clear();
                scope.fail();
            }
        }
        Thread.sleep(20);
    }

    private static String reserve(String id) throws InterruptedException {
        try (Scope scope = Odbg.scope(id)) {
            // Held and recorded messages are timed by different clocks, and tests look at their order.
            Thread.sleep(20);
            QUERY.at(3).log("looking up {}", id);
            if (!id.equals("order-7")) {
                return "ok";
            }
            try (Span query = QUERY.at(3).span("select from shelves")) {
                Thread.sleep(300);
            }
            scope.fail();
            Thread.sleep(20);
            return "none";
        }
    }
}
