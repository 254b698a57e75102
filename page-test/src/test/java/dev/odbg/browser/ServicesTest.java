package dev.odbg.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The page of {@link Shop}'s two services. It has two messages for each order, four more for order 7, and a warning. */
class ServicesTest {
    @RegisterExtension
    static final Reports REPORTS = new Reports();

    private static final String TEXTS = "#message-list .text";
    private static final String CHOSEN = "#message-list [aria-selected=true] .text";

    @TempDir
    static Path folder;

    private static Path report;

    @BeforeAll
    static void record() throws Exception {
        try (Child back = service("back.jfr").start(Shop.class)) {
            back.awaitStdout("is the port");
            service("front.jfr")
                    .run(Shop.class, back.stdout().split(" ", -1)[0])
                    .expect(0);
            back.finish().expect(0);
        }
        report = Reports.make(folder, folder.resolve("front.jfr"), folder.resolve("back.jfr"));
    }

    private static Launch service(String output) {
        return Launch.in(folder)
                .env("ODBG_FILTER", "2")
                .env("ODBG_HOLD", "3")
                .env("ODBG_SLOW", "off")
                .env("ODBG_OUTPUT", output);
    }

    private static void assertFound(Page page, String count) {
        assertThat(page.locator("#tab-messages .count")).hasText(count);
    }

    @Test
    void theFirstScreenHasTheCauseAndTheHistogram() {
        Page page = REPORTS.open(report);
        assertThat(page.locator(".card")).hasCount(1);
        assertThat(page.locator(".card .name")).hasText("POST /orders");
        assertThat(page.locator(".card .cause")).hasText("IllegalStateException: shelf 12 is empty");
        assertThat(page.locator("#histogram canvas")).isInViewport();
        assertThat(page.locator("#legend .key")).hasText(new String[] {"Errors", "Warnings", "GC pauses"});
        assertThat(page.locator("#left-out")).isHidden();
        assertFound(page, "25");

        page.click("#tab-errors");
        assertThat(page.locator(".error-group")).containsText("java.io.IOException: no stock");
        page.click("#tab-requests");
        page.click("#request-list .row");
        assertThat(page.locator("#request-title code")).hasText("order-7");
    }

    @Test
    void aSearchFindsAllItsWordsAsTheyAreTyped() {
        Page page = REPORTS.open(report);
        page.locator("#q").pressSequentially("RECEIVED");
        assertFound(page, "10 of 25");
        page.locator("#q").pressSequentially(" customer-3");
        assertThat(page.locator(TEXTS)).hasText("received order-3 from customer-3");
        assertThat(page.locator("#message-list mark")).hasText(new String[] {"received", "customer-3"});

        page.fill("#q", "\"item 4 is\"");
        assertThat(page.locator(TEXTS)).hasText("price of item 4 is cached");
        page.fill("#q", "shelf empty tenant=acme");
        assertThat(page.locator(TEXTS)).containsText("shelf 12 is empty");
        page.fill("#q", ".*(");
        assertThat(page.locator("#no-messages")).hasText("No message matches.");
    }

    @Test
    void eachFilterNarrowsTheTable() {
        Page page = REPORTS.open(report);
        String[][] choices = {
            {"#service", "back.jfr", "2"},
            {"#component", "shop.Checkout", "1"},
            {"#type", "Cache", "10"},
            {"#level", "error", "1"},
            {"#level", "warn", "2"},
            {"#level", "2", "22"},
            {"#thread", "worker-0", "10"}
        };
        for (String[] choice : choices) {
            page.selectOption(choice[0], choice[1]);
            assertFound(page, choice[2] + " of 25");
            page.click("#clear");
        }
        page.fill("#scope", " order-7 ");
        assertFound(page, "6 of 25");
        page.selectOption("#type", "Cache");
        assertThat(page.locator(TEXTS)).hasText("price of item 7 is cached");
    }

    @Test
    void aClickShowsArgumentsMdcAndStackTrace() {
        Page page = REPORTS.open(report);
        page.click("#message-list .is-error");
        Locator detail = page.locator("#message-detail");
        assertThat(detail.locator(".arguments dd")).hasText(new String[] {"cannot sell {}", "order-7"});
        assertThat(detail.locator("h3:text('MDC') + dl > *")).hasText(new String[] {"tenant", "acme"});
        assertThat(detail.locator(".full")).containsText("Caused by: java.lang.IllegalStateException: shelf 12");
        assertThat(detail.locator(".stack")).hasText(Pattern.compile("^dev.odbg.browser.Shop.take:\\d+"));
    }

    @Test
    void aClickCountsThoughTheListScrollsWhileTheButtonIsDown() {
        Page page = REPORTS.open(report);

        page.locator(TEXTS).nth(2).hover();
        page.mouse().down();
        page.locator("#message-list")
                .evaluate("list => new Promise(done => Object.assign(list, {onscroll: () => done(), scrollTop: 2}))");
        page.mouse().up();

        assertThat(page.locator(CHOSEN)).hasText("received order-1 from customer-1");
    }

    @Test
    void aDragChoosesAPeriodAndBackUndoesIt() {
        Page page = REPORTS.open(report);
        // The end of the histogram has the last message, however long the orders took.
        BoundingBox plot = page.locator("#histogram .u-over").boundingBox();
        page.mouse().move(plot.x + plot.width * 0.98, plot.y + 20);
        page.mouse().down();
        page.mouse().move(plot.x + plot.width * 0.99, plot.y + 20);
        page.mouse().move(plot.x + plot.width + 5, plot.y + 20);
        page.mouse().up();
        assertThat(page).hasURL(Pattern.compile("#from=\\d+&to=\\d+$"));
        assertThat(page.locator("#whole-period")).isVisible();
        assertThat(page.locator(TEXTS).last()).hasText("closing with 1 order open");
        assertThat(page.locator("#message-list")).not().containsText("order-0");

        page.goBack();
        assertFound(page, "25");
    }

    @Test
    void theFragmentRestoresTheView() {
        Page page = REPORTS.open(report);
        page.selectOption("#thread", "worker-1");
        page.fill("#q", "\"of item\" cached");
        page.locator(TEXTS).nth(3).click();
        page.click("text=Open its request");
        assertThat(page).hasURL(Pattern.compile("request=order-7"));

        Page copy = REPORTS.chromium().open(page.url());
        assertThat(copy.locator("#request-title code")).hasText("order-7");
        copy.click("#close-request");
        assertThat(copy.locator("#q")).hasValue("\"of item\" cached");
        assertThat(copy.locator("#thread")).hasValue("worker-1");
        assertThat(copy.locator(CHOSEN)).hasText("price of item 7 is cached");
        assertFound(copy, "5 of 25");
    }

    @Test
    void aFragmentThatMakesNoSenseStillOpens() {
        Page page = REPORTS.chromium()
                .open(report.toUri() + "#tab=none&from=9&to=x&message=99999&level=%25&request=nobody&at=-&q=%");
        assertThat(page.locator("#no-steps")).isVisible();
        page.click("#close-request");
        page.click("#clear");
        assertFound(page, "25");
    }

    @Test
    void theKeyboardReachesEverything() {
        Page page = REPORTS.open(report);
        press(page, "/");
        page.keyboard().type("received");
        press(page, "ArrowDown", "j", "ArrowDown", "k");
        assertThat(page.locator(CHOSEN)).hasText("received order-1 from customer-1");
        press(page, "End", "k", "k", "Enter");
        assertThat(page.locator("#request-title code")).hasText("order-7");
        press(page, "End");
        assertThat(page.locator("#step-detail")).isVisible();
        press(page, "Escape", "Escape");
        assertThat(page.locator("#request")).isHidden();
        assertThat(page.locator("#message-list")).isFocused();
        press(page, "Escape");
        assertThat(page.locator("#message-detail")).isHidden();

        press(page, "3");
        assertThat(page.locator("#errors")).isVisible();
        press(page, "ArrowLeft");
        assertThat(page.locator("#requests")).isVisible();
        press(page, "Shift+Tab", "+");
        assertThat(page.locator("#whole-period")).isVisible();
        press(page, "Escape", "?");
        assertThat(page.locator("#whole-period")).isHidden();
        assertThat(page.locator("#keys")).isVisible();
    }

    @Test
    void theThemeFollowsTheSystemUntilItIsSwitched() {
        Page page = REPORTS.open(report);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertThat(page.locator("body")).hasCSS("background-color", "rgb(14, 17, 23)");
        press(page, "t");
        assertThat(page.locator("body")).hasCSS("background-color", "rgb(244, 245, 248)");
    }

    @Test
    void aWaterfallHasBothServicesWithHeldMessagesWhereTheyWereWritten() {
        Page page = REPORTS.open(report);
        page.click(".card");
        Locator steps = page.locator("#step-list .row");
        assertThat(steps.filter(new Locator.FilterOptions().setHas(page.locator(".held"))))
                .hasText(new Pattern[] {
                    Pattern.compile("front.jfr.*asking for stock"),
                    Pattern.compile("back.jfr.*looking up order-7"),
                    Pattern.compile("back.jfr.*select from shelves")
                });
        assertThat(page.locator("#step-list .step-scope .service")).hasCount(2);
        assertThat(page.locator("#step-list .step-socket").first()).containsText("front.jfr");
        assertThat(page.locator("#step-list")).not().containsText("order-6");

        BoundingBox call = mark(page, "asking for stock");
        BoundingBox query = mark(page, "select from shelves");
        Assertions.assertThat(mark(page, "looking up").x).isBetween(call.x, query.x + query.width / 2);
        Assertions.assertThat(query.x + query.width).isBetween(call.x, call.x + call.width);
        Assertions.assertThat(mark(page, "cannot sell").x).isGreaterThan(query.x + query.width);
    }

    @Test
    void theCommandsSelectionAppliesToTheTable() throws Exception {
        Page page = REPORTS.open(Reports.make(folder, folder.resolve("front.jfr"), "--grep", "price", "--tail", "2"));
        assertThat(page.locator(TEXTS))
                .hasText(new String[] {"price of item 8 is cached", "price of item 9 is cached"});
    }

    private static BoundingBox mark(Page page, String text) {
        return page.locator("#step-list .row:has-text('" + text + "') .track > i")
                .boundingBox();
    }

    private static void press(Page page, String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }
}
