package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;

class TraceTest extends InProcess {
    private static final Map<String, String> TRACING = Map.of("odbg.Filter#trace", "true");

    interface Driver {
        int allocate(int device, int[] sizes) throws IOException;

        default boolean logIn(String user, @Redacted String password) {
            return Integer.parseInt(password) == 1234;
        }

        @Redacted
        default String token() {
            return "hunter2";
        }
    }

    private static Driver driver() {
        return Odbg.trace(Driver.class, (device, sizes) -> {
            if (device < 0) {
                throw new IOException("no such device");
            }
            return sizes.length;
        });
    }

    static final class Calls {
        public static void main(String[] arguments) throws IOException {
            Driver driver = driver();
            System.out.println(driver);
            System.out.println(
                    Odbg.trace(IntSupplier.class, () -> driver.token().length()).getAsInt());
            driver.allocate(0, new int[] {8, 16});
            driver.allocate(-1, null);
        }
    }

    @Test
    void theVariablePrintsWholeLinesWhenCallsEnd() throws Exception {
        assertThat(Launch.in(folder).env("OFFLOAD_TRACE", "1").run(Calls.class).stderr())
                .startsWith("""
                        ---> token()-> <redacted>
                        ---> getAsInt()-> 7
                        ---> allocate(.device = 0, .sizes = [8, 16])-> 2
                        ---> allocate(.device = -1, .sizes = null)-> java.io.IOException
                             *Error Details* no such device\s
                        Exception in thread "main" java.io.IOException: no such device
                        """);
        assertThat(Launch.in(folder).env("OFFLOAD_TRACE", "0").run(Calls.class).stderr())
                .startsWith("Exception");
    }

    @Test
    void aRecordingGetsCallsAsEventsAndExceptionsPassUnchanged() throws IOException {
        Driver driver = driver();
        RecordedEvent call = record(
                        TRACING,
                        () -> assertThatThrownBy(() -> driver.allocate(-1, null))
                                .isExactlyInstanceOf(IOException.class)
                                .hasNoCause())
                .get(0);
        assertThat(Stream.of("method", "arguments", "result", "failure").map(call::getString))
                .containsExactly("allocate", ".device = -1, .sizes = null", "java.io.IOException", "no such device");
        assertThat(call.getDuration()).isPositive();
        assertThat(stderr()).isEmpty();
    }

    @Test
    void aRedactedValueShowsNowhereNotEvenInAFailure() throws IOException {
        Driver driver = driver();
        List<RecordedEvent> calls = record(
                TRACING,
                () -> assertThatThrownBy(() -> driver.logIn("ann", driver.token()))
                        .hasMessageContaining("hunter2"));
        assertThat(calls).hasSize(2).noneMatch(call -> call.toString().contains("hunter2"));
        assertThat(calls.get(1).getString("arguments")).isEqualTo(".user = ann, .password = <redacted>");
    }

    interface Vault<T> {
        void store(@Redacted T secret);

        void open(String key);
    }

    interface TextVault extends Vault<String> {
        @Override
        void store(String secret);
    }

    @Test
    void redactionCountsOnASupertypeAndOnTheImplementation() throws IOException {
        TextVault vault = Odbg.trace(TextVault.class, new TextVault() {
            @Override
            public void store(String secret) {}

            @Override
            public void open(@Redacted String key) {}
        });
        assertThat(record(TRACING, () -> {
                    vault.store("hunter2");
                    vault.open("hunter2");
                }))
                .extracting(call -> call.getString("arguments"))
                .containsExactly(".secret = <redacted>", ".key = <redacted>");
    }

    @Test
    void aCallThatSwitchesTracingOnIsTracedWhole() throws IOException {
        try (Recording recording = new Recording(TRACING)) {
            Odbg.trace(IntConsumer.class, value -> recording.start()).accept(5);
            recording.dump(folder.resolve("a.jfr"));
        }
        assertThat(Recorded.messages(folder.resolve("a.jfr")))
                .extracting(call -> call.getString("method") + call.getString("arguments"))
                .containsExactly("accept.arg0 = 5");
    }

    @Test
    void aProxyEqualsItself() {
        Driver driver = driver();
        assertThat(List.of(driver).contains(driver)).isTrue();
        assertThat(driver.equals(driver())).isFalse();
    }
}
