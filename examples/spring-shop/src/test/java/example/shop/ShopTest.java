package example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.tools.Main;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShopTest {
    @Test
    void theRecordingHasTheOneFailedRequestInDetailAndNothingOfTheOthers(@TempDir Path folder) throws Exception {
        List<Integer> failed = new ArrayList<>();
        try (Child shop = Launch.in(folder)
                // What this Tomcat says of an ordinary request is all at TRACE.
                .env("ODBG_HOLD", "2,org.apache.catalina.core:3")
                .env("ODBG_OUTPUT", "shop.jfr")
                // On a loaded machine a healthy request can be slow.
                .env("ODBG_SLOW", "off")
                .start(Shop.class, "--server.port=0")) {
            shop.awaitStdout("Started Shop");
            String port = shop.stdout().replaceFirst("(?s).*Tomcat started on port (\\d+).*", "$1");
            for (int product = 1; product <= 1000; product++) {
                if (status("http://127.0.0.1:" + port + "/products/" + product) != 200) {
                    failed.add(product);
                }
            }
            shop.terminate();
            Child.Result result = shop.finish();
            assertThat(result.stdout()).contains("/ by zero").doesNotContain("DEBUG");
            assertThat(result.warnings()).isEmpty();
        }
        assertThat(failed).containsExactly(777);

        List<String> lines = Launch.in(folder)
                .run(Main.class, "print", "shop.jfr")
                .expect(0)
                .stdout()
                .lines()
                .toList();
        List<String> debug =
                lines.stream().filter(line -> line.contains(" --> ")).toList();
        assertThat(debug)
                .filteredOn(line -> line.contains("/products/") || line.contains("shipping product"))
                .contains(
                        "org.springframework.web.servlet.DispatcherServlet --> GET \"/products/777\", parameters={}",
                        "example.shop.Shipping --> shipping product 777 in packs of 0")
                .allMatch(line -> line.contains("777"));
        assertThat(debug)
                .noneMatch(line -> line.contains("200 OK"))
                .anyMatch(line -> line.startsWith("org.apache.catalina.") && line.contains("Processing ErrorPage"))
                .filteredOn(line -> line.startsWith("org.hibernate.SQL --> select"))
                .hasSize(1);
        assertThat(lines)
                .filteredOn(line -> line.contains(" error: Servlet.service()"))
                .singleElement()
                .asString()
                .contains("java.lang.ArithmeticException: / by zero");
    }

    private static int status(String url) throws Exception {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(url).toURL().openConnection();
        int status = connection.getResponseCode();
        (status == 200 ? connection.getInputStream() : connection.getErrorStream()).readAllBytes();
        return status;
    }
}
