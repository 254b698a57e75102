package dev.odbg.mask;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Capture;
import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaskedOutputTest {
    private static final String SECRET = "hunter2-is-long-enough-to-pool";

    @TempDir
    Path folder;

    public interface Login {
        int open(String user, String password);
    }

    public interface Account {
        String getPassword();
    }

    static final class EveryWay {
        public static void main(String[] args) {
            DebugComponent shop = Odbg.component("shop");
            try (Scope scope = Odbg.scope("/a?token=" + SECRET)) {
                scope.label("GET /a?token=" + SECRET);
                for (int i = 0; i < 4; i++) {
                    shop.channel().at(1).log("password={}", SECRET);
                    shop.channel().at(1).log("password=" + SECRET + " of {}", i);
                    shop.channel().at(1).log("secret=" + SECRET);
                }
                shop.channel().at(2).log("held {}: {}", "apiKey", SECRET);
                shop.channel().at(1).logf("formatted pwd=%s", SECRET);
                shop.channel().at(1).span("span pwd={}", SECRET).close();
                shop.channel()
                        .at(1)
                        .write(out -> out.add("gated pwd=").onlyLevel(1).add(SECRET));
                Odbg.trace(Login.class, (user, password) -> 1).open("ann", "a " + SECRET);
                Odbg.trace(Account.class, () -> SECRET).getPassword();
                @SuppressWarnings("unchecked")
                UnaryOperator<String> swap =
                        Odbg.trace(UnaryOperator.class, text -> text.equals("a") ? "pwd=" + SECRET : "a");
                assertThat(swap.apply(swap.apply("a"))).isEqualTo("a");
                shop.failure().log("failed", new IllegalStateException("pg://ann:" + SECRET + "@db"));
            }
        }
    }

    static final class Captured {
        public static void main(String[] args) {
            try (Capture capture = Odbg.capture("1")) {
                Odbg.component("shop").channel().at(1).log("password={}", SECRET);
                System.out.print(capture.messages().get(0).text());
            }
        }
    }

    static final class Throwing {
        static final String LOGGED = "a message that is also logged";

        public static void main(String[] args) {
            DebugComponent shop = Odbg.component("shop");
            try (Recording other = new Recording()) {
                other.enable("jdk.JavaExceptionThrow");
                other.enable("jdk.JavaErrorThrow");
                other.start();
                for (int i = 0; i < 10; i++) {
                    shop.channel().at(1).log("{}", new IllegalStateException(SECRET).getClass());
                    shop.channel().at(1).log("{}", new AssertionError(SECRET).getClass());
                }
                for (int i = 0; i < 10; i++) {
                    shop.channel().at(1).log("{}", new IllegalStateException(LOGGED).getMessage());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"app.jfr", "stderr,app.jfr"})
    void noWayOfWritingLetsACredentialOut(String output) throws Exception {
        Child.Result result = everyWay(output).run(EveryWay.class).expect(0);

        String file = Files.readString(folder.resolve("app.jfr"), ISO_8859_1);
        assertThat(file + result.stderr()).doesNotContain("hunter2");
        assertThat(file).contains("held {}: {}", "gated pwd=<redacted>", ".password = <redacted>", "ann:<redacted>@db");
    }

    @Test
    void theVariableSwitchesItOff() throws Exception {
        Child.Result result = everyWay("stderr").env("ODBG_REDACT", "False").run(EveryWay.class);

        assertThat(result.stderr()).contains("held apiKey: " + SECRET).doesNotContain("<redacted>");
    }

    @Test
    void aCaptureIsMaskedAlsoAfterABadValue() throws Exception {
        Child.Result result = Launch.in(folder).env("ODBG_REDACT", "flase").run(Captured.class);

        assertThat(result.stdout()).isEqualTo("password=<redacted>");
        assertThat(result.stderr()).contains("ODBG_REDACT: 'flase' is neither true nor false");
    }

    @Test
    void aSavedFileLosesTheJdksExceptionEventsButNoArgument() throws Exception {
        everyWay("app.jfr").run(Throwing.class).expect(0);

        Path file = folder.resolve("app.jfr");
        assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("hunter2");
        assertThat(Recorded.events(file, "jdk.Java(Exception|Error)Throw")).isEmpty();
        assertThat(Recorded.messages(file))
                .filteredOn(event -> Throwing.LOGGED.equals(event.getString("arg1")))
                .hasSize(10);
    }

    private Launch everyWay(String output) {
        return Launch.in(folder)
                .env("ODBG_FILTER", "1")
                .env("ODBG_HOLD", "2")
                .env("OFFLOAD_TRACE", "1")
                .env("ODBG_OUTPUT", output);
    }
}
