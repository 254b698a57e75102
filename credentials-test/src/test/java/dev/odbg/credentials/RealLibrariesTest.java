package dev.odbg.credentials;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.filter.SecretLoggers;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class RealLibrariesTest {
    /** Short enough for a preview that cuts a value, and too long to be in a file by chance. */
    private static final int PART = 6;

    @TempDir
    Path folder;

    @Test
    void noPartOfACredentialIsInTheFile() throws Exception {
        Path file = record(Launch.in(folder).env("ODBG_FILTER", "3"));

        String bytes = Files.readString(file, ISO_8859_1);
        assertThat(Traffic.MARKS.stream().flatMap(mark -> parts(mark).stream()).filter(bytes::contains))
                .isEmpty();
        assertThat(bytes).contains("access_token=<redacted>");
        Set<String> loggers = Recorded.messages(file).stream()
                .map(event -> event.getString("component"))
                .collect(Collectors.toSet());
        assertThat(List.of(
                        "org.eclipse.jetty.server",
                        "org.apache.catalina",
                        "org.apache.coyote",
                        "io.netty.channel",
                        "org.apache.hc.client5",
                        "org.springframework.web",
                        "com.zaxxer.hikari",
                        "org.hibernate.SQL"))
                .allMatch(library -> loggers.stream().anyMatch(logger -> logger.startsWith(library)));
    }

    @Test
    void everyMarkIsThereWithoutMaskingAndWithTheExactNames() throws Exception {
        Path file = record(Launch.in(folder)
                .env("ODBG_REDACT", "false")
                .env("ODBG_FILTER", "all:3," + String.join(":3,", SecretLoggers.NAMES) + ":3"));

        String bytes = Files.readString(file, ISO_8859_1);
        assertThat(Traffic.MARKS).allMatch(bytes::contains);
    }

    private Path record(Launch launch) throws Exception {
        Path file = folder.resolve("app.jfr");
        launch.env("ODBG_OUTPUT", file.toString())
                .options("-Dorg.jboss.logging.provider=slf4j")
                .run(Traffic.class)
                .expect(0);
        return file;
    }

    /** Each stretch of the mark as text, in hex and in Base64. A stretch of whole triples encodes alike wherever it is. */
    private static List<String> parts(String mark) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i + PART <= mark.length(); i++) {
            byte[] part = Arrays.copyOfRange(mark.getBytes(ISO_8859_1), i, i + PART);
            parts.add(mark.substring(i, i + PART));
            parts.add(Base64.getEncoder().encodeToString(part));
            for (HexFormat hex : List.of(HexFormat.of(), HexFormat.ofDelimiter(" "))) {
                parts.add(hex.formatHex(part));
                parts.add(hex.withUpperCase().formatHex(part));
            }
        }
        return parts;
    }
}
