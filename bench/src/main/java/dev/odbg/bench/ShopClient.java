package dev.odbg.bench;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.TimeUnit;

/** Asks the example's shop for its 1,000 products in turn, on one connection. */
final class ShopClient {
    private static final int BAD_PRODUCT = 777;

    private final int port;
    private int product;

    /** Waits until the shop listens. */
    ShopClient(Process shop, int port) throws IOException, InterruptedException {
        this.port = port;
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
        while (true) {
            try {
                new Socket(InetAddress.getLoopbackAddress(), port).close();
                return;
            } catch (ConnectException e) {
                if (!shop.isAlive() || System.nanoTime() - deadline > 0) {
                    throw new IOException("the shop did not start", e);
                }
                Thread.sleep(100);
            }
        }
    }

    /** Returns the requests a second. */
    double requestFor(int seconds) throws IOException {
        long start = System.nanoTime();
        long answered = 0;
        do {
            request();
            answered++;
        } while (System.nanoTime() - start < TimeUnit.SECONDS.toNanos(seconds));
        return answered * 1e9 / (System.nanoTime() - start);
    }

    private void request() throws IOException {
        product = product % 1000 + 1;
        HttpURLConnection connection =
                (HttpURLConnection) URI.create("http://127.0.0.1:" + port + "/products/" + product)
                        .toURL()
                        .openConnection();
        connection.setRequestProperty("Accept", "application/json");
        int status = connection.getResponseCode();
        if (status != (product == BAD_PRODUCT ? 500 : 200)) {
            throw new IOException("product " + product + " has the status " + status);
        }
        try (InputStream body = status == 200 ? connection.getInputStream() : connection.getErrorStream()) {
            body.readAllBytes();
        }
    }
}
