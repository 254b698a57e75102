package dev.odbg.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpServer;
import dev.odbg.testing.Launch;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class HostileTextTest {
    @RegisterExtension
    static final Reports REPORTS = new Reports();

    private static final String FILE = "<img src=x onerror=alert(1)>.jfr";

    @TempDir
    static Path folder;

    private static Path report;

    @BeforeAll
    static void record() throws Exception {
        Launch.in(folder)
                .env("ODBG_FILTER", "3")
                .env("ODBG_OUTPUT", "a.jfr")
                .run(Hostile.class)
                .expect(0);
        report = Reports.make(folder, Files.move(folder.resolve("a.jfr"), folder.resolve(FILE)));
    }

    @Test
    void everyFieldStaysText() throws Exception {
        assertThat(Files.readString(report)).doesNotContain("onerror");
        Page page = REPORTS.open(report);
        assertThat(page.title()).startsWith(FILE);
        assertShows(page, ".card .name", "label");
        assertShows(page, "#message-list", "component", "thread", "scope", "template", "argument", "span", "variable");

        page.click("#message-list .row");
        page.waitForSelector("#message-detail .arguments dd");
        assertShows(page, "#message-detail .arguments", "template", "argument");
        assertShows(page, "#message-detail", "component", "thread", "scope");
        assertThat(page.textContent("#message-detail")).contains("type" + Hostile.MARKUP);

        page.click("#message-list .is-error");
        assertShows(page, "#message-detail", "logger", "error", "exception", "key", "value", "name", "pair");
        assertThat(page.textContent("#message-detail")).contains("__proto__an ordinary key");

        page.fill("#q", "</script><!--");
        assertThat(page.locator("#message-list mark").first().textContent()).isEqualTo("</script><!--");
        assertShows(page, "#offload .copies", "variable");
        assertShows(page, "#statistics", "component", "logger");
        assertThat(page.textContent("#errors")).contains("exception" + Hostile.MARKUP);

        page.click(".card");
        assertShows(page, "#request-title", "label", "scope");
        assertShows(page, "#step-list", "label", "span", "error");
        assertThat(page.locator("img").count()).isZero();
        assertThat(page.textContent("main") + page.textContent("#request"))
                .doesNotContainPattern("[\\x00\\e\\r\\u202e]");
    }

    @Test
    void aLinkToARequestWithSuchAnIdOpensIt() {
        Page page = REPORTS.open(report);
        page.click(".card");
        page.waitForURL(url -> url.contains("request="));

        assertShows(REPORTS.chromium().open(page.url()), "#step-list", "label", "error");
    }

    @Test
    void thePolicyAllowsNoRequestAndNoMarkup() throws Exception {
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(204, -1);
        });
        server.start();
        try {
            Page page = REPORTS.open(report);
            String url = "http://localhost:" + server.getAddress().getPort() + "/";
            assertThat(page.evaluate("url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')", url))
                    .isEqualTo("refused");
            page.evaluate("url => new Promise(done => Object.assign(new Image(), {onerror: done, src: url}))", url);
            assertThat(page.evaluate("() => { try { document.body.innerHTML = '<b>' } catch (e) { return e.name } }"))
                    .isEqualTo("TypeError");
        } finally {
            server.stop(0);
        }
        assertThat(requests).hasValue(0);
        assertThat(REPORTS.chromium().closeWindows()).anyMatch(said -> said.contains("Content Security Policy"));
    }

    private static void assertShows(Page page, String selector, String... fields) {
        assertThat(page.locator(selector).first().textContent())
                .contains(Stream.of(fields).map(Hostile::shown).toList());
    }
}
