package dev.odbg.spring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.tools.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.SpringApplication;

class LateSettingsTest {
    /** Starts odbg before Spring. */
    public static class Early {
        private static final DebugComponent SHOP = Odbg.component("shop");

        public static void main(String[] arguments) {
            Odbg.setFilter("shop:1");
            SpringApplication.run(Early.class, "--spring.main.web-application-type=none");
            SHOP.channel().at(1).log("selected");
            SHOP.channel().at(2).log("held");
            SHOP.failure().log("failed");
        }
    }

    @Test
    void propertiesCountAfterOdbgHasStartedAndABadOneIsNamed(@TempDir Path folder) throws Exception {
        Files.writeString(
                folder.resolve("application.properties"),
                "odbg.hold=shop:2\nodbg.output=${name:a}.jfr\nodbg.max_size=plenty\nodbg.rate=${absent}\n");
        Child.Result result = Launch.in(folder).run(Early.class).expect(0);

        assertThat(result.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("odbg.rate", "absent"),
                        warning -> assertThat(warning).contains("odbg.max-size", "plenty"));
        assertThat(Launch.in(folder).run(Main.class, "print", "a.jfr").expect(0).stdout())
                .contains("shop --> selected\nshop --> held\nshop error: failed\n");
    }
}
