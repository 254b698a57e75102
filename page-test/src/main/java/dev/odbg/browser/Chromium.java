package dev.odbg.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/** The Chromium on the PATH, without a window. Only one thread may use it. */
public final class Chromium implements AutoCloseable {
    private static final int DEADLINE_MILLIS = 60_000;

    private final Playwright playwright;
    private final Browser browser;
    private final List<String> complaints = new ArrayList<>();

    private Chromium(Path program) {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(List.of("--disable-gpu", "--disable-quic", "--disable-background-networking")));
        PlaywrightAssertions.setDefaultAssertionTimeout(DEADLINE_MILLIS);
    }

    /** Where there is none, this skips the test, or with {@code -Dchromium.required=true} fails it. */
    public static Chromium start() {
        Optional<Path> program = Stream.of(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser").map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (program.isPresent()) {
            return new Chromium(program.get());
        }
        String reason = "there is no chromium on the PATH";
        if (Boolean.getBoolean("chromium.required")) {
            throw new AssertionError(reason);
        }
        System.err.println("Skipping the tests of the page in a browser: " + reason);
        throw new TestAbortedException(reason);
    }

    /** Opens a report in a window of a laptop's size, and waits until it shows. */
    public Page open(Path report) {
        return open(report.toUri().toString());
    }

    public Page open(String url) {
        Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1366, 768));
        page.setDefaultTimeout(DEADLINE_MILLIS);
        page.onPageError(complaints::add);
        page.onDialog(dialog -> {
            complaints.add("a script opened a dialog: " + dialog.message());
            dialog.dismiss();
        });
        // A breach of the content security policy is logged there too.
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                complaints.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.isNavigationRequest() || !url.startsWith(request.url())) {
                complaints.add("a request for " + request.url());
            }
        });
        page.navigate(url);
        page.waitForSelector("body:not([data-state=loading])");
        if (page.isVisible("#problem")) {
            throw new AssertionError(page.textContent("#problem"));
        }
        return page;
    }

    /** Closes all windows. Returns the errors, dialogs and requests that their pages caused, of which there must be none. */
    public List<String> closeWindows() {
        List.copyOf(browser.contexts()).forEach(context -> context.close());
        List<String> all = List.copyOf(complaints);
        complaints.clear();
        return all;
    }

    @Override
    public void close() {
        playwright.close();
    }
}
