package example.incidents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.browser.Chromium;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.tools.Main;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Records a service through three incidents, as production would, and asks for nothing but a report. */
class IncidentsTest {
    private static final int SCREEN_LINES = 30;

    private static final String[] CAUSES = {
        "waiting for the lock of example.incidents.Store$PriceList, held by thread nightly-repricing, in example.incidents.Store.price:",
        "Connection is not available, request timed out",
        "in com.zaxxer.hikari.HikariDataSource.getConnection",
        "StaleObjectStateException",
        "item 777 comes from the cache, at version 0"
    };

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    static Path folder;

    private static String address;

    @BeforeAll
    static void record() throws Exception {
        try (Child store = Launch.in(folder)
                .env("ODBG_HOLD", "2")
                .env("ODBG_OUTPUT", "store.jfr")
                .start(
                        Store.class,
                        "--server.port=0",
                        "--spring.jpa.properties.hibernate.hbm2ddl.import_files=",
                        "--spring.datasource.hikari.maximum-pool-size=" + Store.CONNECTIONS,
                        "--spring.datasource.hikari.connection-timeout=1500")) {
            store.awaitStdout("Started Store");
            address = "http://127.0.0.1:" + store.stdout().replaceFirst("(?s).*Tomcat started on port (\\d+).*", "$1");

            assertThat(get("/plant/stale").join()).isEqualTo(200);
            assertThat(IntStream.rangeClosed(1, Store.ITEMS)
                            .filter(id -> get("/buy/" + id).join() != 200))
                    .containsExactly(777);

            assertThat(get("/plant/lock").join()).isEqualTo(200);
            assertThat(atOnce("/price/", Store.QUEUED_BUYERS)).containsOnly(200);

            assertThat(get("/plant/pool").join()).isEqualTo(200);
            assertThat(atOnce("/stock/", 4)).containsOnly(500);
            assertThat(get("/plant/end").join()).isEqualTo(200);

            store.terminate();
            assertThat(store.finish().warnings()).isEmpty();
        }
    }

    @Test
    void theFirstScreenOfTheReportNamesEachCause() throws Exception {
        assertThat(report().lines().limit(SCREEN_LINES).collect(Collectors.joining("\n")))
                .contains(CAUSES);
    }

    @Test
    void theTopOfThePageNamesEachCause() throws Exception {
        report("--format", "html", "-o", "store.html");
        try (Chromium chromium = Chromium.start()) {
            // The cards leave out packages.
            assertThat(chromium.open(folder.resolve("store.html")).innerText("#findings"))
                    .contains(Stream.of(CAUSES)
                            .map(cause -> cause.replaceAll("\\b([a-z]+\\.)+(?=[A-Z])", ""))
                            .toList());
            assertThat(chromium.closeWindows()).isEmpty();
        }
    }

    private static String report(String... options) throws Exception {
        String[] arguments = Stream.concat(Stream.of("report", "store.jfr"), Stream.of(options))
                .toArray(String[]::new);
        return Launch.in(folder).run(Main.class, arguments).expect(0).stdout();
    }

    private static List<Integer> atOnce(String path, int requests) {
        List<CompletableFuture<Integer>> sent = IntStream.rangeClosed(1, requests)
                .mapToObj(id -> get(path + id))
                .toList();
        return sent.stream().map(CompletableFuture::join).toList();
    }

    private static CompletableFuture<Integer> get(String path) {
        return CLIENT.sendAsync(
                        HttpRequest.newBuilder(URI.create(address + path)).build(),
                        HttpResponse.BodyHandlers.discarding())
                .thenApply(HttpResponse::statusCode);
    }
}
