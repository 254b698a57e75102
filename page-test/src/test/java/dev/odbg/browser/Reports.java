package dev.odbg.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.odbg.tools.command.OdbgCommand;
import dev.odbg.tools.terminal.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Makes reports and opens them, in one browser for all tests. A test fails if its page logs an error or makes a request. */
final class Reports implements BeforeAllCallback, AfterEachCallback {
    private Chromium chromium;

    @Override
    public void beforeAll(ExtensionContext context) {
        chromium = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Chromium.class, type -> Chromium.start(), Chromium.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(chromium.closeWindows()).isEmpty();
    }

    Chromium chromium() {
        return chromium;
    }

    Page open(Path report) {
        return chromium.open(report);
    }

    /** Runs {@code odbg report --format html} with these files and options. */
    static Path make(Path folder, Object... arguments) throws IOException {
        return make(0, folder, arguments);
    }

    static Path make(int expectedStatus, Path folder, Object... arguments) throws IOException {
        Path report = Files.createTempFile(folder, "report", ".html");
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        Streams.Device other = Streams.Device.OTHER;
        int status = OdbgCommand.execute(
                new Streams(
                        InputStream.nullInputStream(), said, new PrintStream(said, true, UTF_8), other, other, other),
                Stream.concat(Stream.of("report", "--format", "html", "-o", report), Stream.of(arguments))
                        .map(String::valueOf)
                        .toArray(String[]::new));
        assertThat(status).as(said.toString(UTF_8)).isEqualTo(expectedStatus);
        return report;
    }
}
