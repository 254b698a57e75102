package dev.odbg.logback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.tools.Main;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;

class SpringBootTest {
    /** A Spring Boot application that knows nothing of odbg. The test's logback-spring.xml has the turbo filter. */
    public static class Shop {
        public static void main(String[] arguments) {
            SpringApplication.run(Shop.class, arguments);
            System.out.println("ready");
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(order -> {
                LoggerFactory.getLogger("shop.Orders").debug("pricing {}", order);
                LoggerFactory.getLogger("shop.Orders").info("placed {}", order);
            });
        }
    }

    @Test
    void anApplicationRecordsDebugOutputAndTakesABoostWhileItsConsoleStaysAtInfo(@TempDir Path folder)
            throws Exception {
        try (Child shop = Launch.in(folder)
                .env("ODBG_FILTER", "org.springframework.beans:2")
                .env("ODBG_OUTPUT", "a.jfr")
                .start(Shop.class)) {
            shop.awaitStdout("ready");
            shop.send("one");
            shop.awaitStdout("placed one");
            Launch.in(folder)
                    .run(Main.class, "boost", "" + shop.pid(), "shop:2")
                    .expect(0);
            shop.send("two");
            Child.Result result = shop.finish().expect(0);
            assertThat(result.stdout()).contains("placed two").doesNotContain("DEBUG");
            assertThat(result.stderr()).isEmpty();
        }
        assertThat(Launch.in(folder).run(Main.class, "print", "a.jfr").expect(0).stdout())
                .contains(
                        "DefaultListableBeanFactory --> Creating shared instance",
                        "shop.Orders message: placed one\nshop.Orders --> pricing two\nshop.Orders message: placed two\n")
                .doesNotContain("pricing one");
    }
}
