package dev.odbg.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.odbg.testing.Launch;
import dev.odbg.tools.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Pages of more than they have room for, made in a heap of 256 MB. */
class SizeTest {
    @RegisterExtension
    static final Reports REPORTS = new Reports();

    @TempDir
    Path folder;

    @Test
    void ofManyMessagesItKeepsTheFailuresAndThenTheNewest() throws Exception {
        Page page = REPORTS.open(report(Flood.class, "500000", "12"));
        Assertions.assertThat(Files.size(folder.resolve("a.jfr")))
                .as("so large that the newest messages are read again")
                .isGreaterThan(16 << 20);
        assertThat(page.locator("#left-out"))
                .containsText("This page has 200,000 of 500,003 messages, failures first. "
                        + "It leaves out 300,003 of 500,000 other messages.");
        assertThat(page.locator("#message-list .text"))
                .containsText(
                        new String[] {"the first step", "the early failure", "the early warning", "number 300004 "});
        page.focus("#message-list");
        page.keyboard().press("End");
        assertThat(page.locator("#message-detail .arguments dd").nth(1)).hasText("500000");
    }

    @Test
    void aStormOfErrorsThatDoNotCompressFitsAndCrowdsNoOtherFailureOut() throws Exception {
        Path report = report(Flood.class, "3000", "7000", "errors");
        Assertions.assertThat(Files.size(report)).isBetween(15_000_000L, 20_000_000L);
        Page page = REPORTS.open(report);
        assertThat(page.locator("#left-out"))
                .containsText(Pattern.compile("It leaves out [\\d,]+ of 3,001 errors and 1 of 1 warnings"));
        assertThat(page.locator("#totals")).containsText("3,001 errors");
        page.click(".card");
        assertThat(page.locator("#step-list .text")).containsText(new String[] {"the first step", "the early failure"});
    }

    @Test
    void findingsThatDoNotFitAreCutAndSaySo() throws Exception {
        Path report = report(ManyFailures.class);
        Assertions.assertThat(Files.size(report)).isLessThan(20_000_000L);
        Page page = REPORTS.open(report);
        assertThat(page.locator("#left-out")).containsText(Pattern.compile("It has only \\d+ of the 1000 rows"));
        assertThat(page.locator("#totals")).containsText("1,000 errors");
        page.locator(".card").first().click();
        assertThat(page.locator("#step-list .text")).containsText(new String[] {"read ", "no "});
    }

    private Path report(Class<?> program, String... arguments) throws Exception {
        // JDK 17 drops events if its thread falls behind by more than its buffers, so these hold the whole flood.
        Launch.in(folder)
                .options("-XX:FlightRecorderOptions:memorysize=128m")
                .env("ODBG_FILTER", "2")
                .env("ODBG_OUTPUT", "a.jfr")
                .env("ODBG_MAX_SIZE", "1g")
                .run(program, arguments)
                .expect(0);
        Launch.in(folder)
                .options("-Xmx256m")
                .run(Main.class, "report", "a.jfr", "--format", "html", "-o", "a.html")
                .expect(0);
        return folder.resolve("a.html");
    }
}
