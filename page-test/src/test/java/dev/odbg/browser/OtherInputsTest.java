package dev.odbg.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class OtherInputsTest {
    @RegisterExtension
    static final Reports REPORTS = new Reports();

    private static final Path LOGS = Path.of("../jfr-tools/src/test/resources/native-logs");

    @TempDir
    Path folder;

    @Test
    void anOffloadLogOpensAtMappedBytesCopiesAndWaste() throws Exception {
        Page page = REPORTS.open(Reports.make(folder, LOGS.resolve("saxpy.info-all.log")));
        assertThat(page.locator(".card").first()).containsText("y[0:n] on device 0: removed and mapped again, 3 times");
        assertThat(page.locator("#timeline")).isHidden();
        assertThat(page.locator(".device figcaption")).containsText("Device 0peak 8 KiB");
        assertThat(page.locator(".copies td"))
                .hasText(new String[] {"y[0:n]", "16 KiB, 4×", "16 KiB, 4×", "x[0:n]", "16 KiB, 4×", ""});

        page.waitForFunction("document.querySelector('.device .u-over').clientWidth > 1000");
        BoundingBox plot = page.locator(".device .u-over").boundingBox();
        page.mouse().move(plot.x + plot.width * 2 / 17, plot.y + 20);
        assertThat(page.locator(".device figcaption")).containsText("8 KiB at step 2");

        page.click("#tab-messages");
        assertThat(page.locator("#message-list .text").first()).containsText("Entering OpenMP");
    }

    @Test
    void aDamagedRecordingSaysSoAtTheTop() throws Exception {
        byte[] whole = Files.readAllBytes(LOGS.resolveSibling("recordings/format-1-jdk17.jfr"));
        Path cut = Files.write(folder.resolve("cut.jfr"), Arrays.copyOf(whole, whole.length - 10));
        Page page = REPORTS.open(Reports.make(1, folder, cut));
        assertThat(page.locator("#losses")).isInViewport();
        assertThat(page.locator("#losses")).containsText("The recording is not whole: " + cut);
    }

    @Test
    void aRecordingWithoutMessagesSaysHowToGetSome() throws Exception {
        try (Recording recording = new Recording()) {
            recording.start();
            recording.dump(folder.resolve("empty.jfr"));
        }
        Page page = REPORTS.open(Reports.make(folder, folder.resolve("empty.jfr")));
        assertThat(page.locator("#title")).hasText("empty.jfr");
        assertThat(page.locator("#findings")).containsText("ODBG_FILTER=2");
    }
}
