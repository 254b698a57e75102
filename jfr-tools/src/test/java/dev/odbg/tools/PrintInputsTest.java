package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.terminal.Streams;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintInputsTest {
    @TempDir
    Path folder;

    /** Writes {@code NAME THREAD NUMBER} from several threads, for each count on stdin. */
    static final class Counter {
        public static void main(String[] arguments) throws IOException {
            DebugChannel channel = Odbg.component("app", arguments[0]).channel();
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            int threads = Integer.parseInt(arguments[1]);
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                int[] range = Stream.of(line.split(" ", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray();
                IntStream.range(0, threads)
                        .mapToObj(id -> CompletableFuture.runAsync(
                                () -> IntStream.range(range[0], range[1]).forEach(i -> channel.log("{} {}", id, i)),
                                work -> new Thread(work).start()))
                        .toList()
                        .forEach(CompletableFuture::join);
                System.out.println("did " + line);
            }
        }
    }

    private Child counter(String name, int threads) throws IOException {
        return Launch.in(folder)
                .options(
                        "-XX:FlightRecorderOptions:memorysize=128m,maxchunksize=1m,repository=repository-" + name,
                        "-XX:StartFlightRecording:settings=none,+odbg.Filter#spec=1,filename=" + name + ".jfr")
                .start(Counter.class, name, "" + threads);
    }

    private static void count(Child child, int from, int to) throws IOException {
        child.send(from + " " + to);
        child.awaitStdout("did " + from + " " + to + "\n");
    }

    @Test
    void severalJvmsMergeByTimeHoweverTheirFilesAreGiven() throws Exception {
        try (Child a = counter("a", 1);
                Child b = counter("b", 1)) {
            for (int i = 0; i < 4; i++) {
                count(i % 2 == 0 ? a : b, i, i + 1);
            }
            a.finish().expect(0);
            b.finish().expect(0);
        }
        String expected = "a --> 0 0\nb --> 0 1\na --> 0 2\nb --> 0 3\n";
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        for (String name : List.of("b.jfr", "a.jfr", "b.jfr")) {
            Files.copy(folder.resolve(name), joined);
            try (OutputStream gzip = new GZIPOutputStream(zipped)) {
                Files.copy(folder.resolve(name), gzip);
            }
        }
        assertThat(Cli.print(folder.resolve("b.jfr"), folder.resolve("a.jfr"))).isEqualTo(expected);
        assertThat(Cli.print(Files.write(folder.resolve("both.gz"), zipped.toByteArray()), folder.resolve("a.jfr")))
                .isEqualTo(expected);
        assertThat(Cli.run(joined.toByteArray(), Streams.Device.PIPE, "print"))
                .isEqualTo(new Child.Result(0, expected, ""));
        assertThat(Cli.run(zipped.toByteArray(), Streams.Device.PIPE, "print", "-"))
                .isEqualTo(new Child.Result(0, expected, ""));
    }

    @Test
    void theRepositoryOfALiveOrDeadJvmPrints() throws Exception {
        Path repository = folder.resolve("repository-a");
        try (Child child = counter("a", 1)) {
            count(child, 0, 2);
            Await.until("a flush", () -> Cli.run("print", repository).stdout().equals("a --> 0 0\na --> 0 1\n"));
        }
        Child.Result dead = Cli.run("print", repository).expect(0);
        assertThat(dead.stdout()).isEqualTo("a --> 0 0\na --> 0 1\n");
        assertThat(dead.stderr()).contains("still being written");
    }

    @Test
    void aFloodOverManyChunksKeepsEachThreadsOrderInASmallHeap() throws Exception {
        int each = 150_000;
        try (Child child = counter("a", 6)) {
            for (int from = 0; from < each; from += each / 10) {
                count(child, from, from + each / 10);
            }
            child.finish().expect(0);
        }
        int[] next = new int[6];
        String previous = "";
        for (String line : (Iterable<String>) Launch.in(folder)
                .options("-Xmx48m")
                .run(Main.class, "print", "a.jfr", "--format", "long")
                .expect(0)
                .stdout()
                .lines()::iterator) {
            String[] words = line.split(" ", -1);
            int thread = Integer.parseInt(words[words.length - 2]);
            if (Integer.parseInt(words[words.length - 1]) != next[thread]++) {
                throw new AssertionError(line + " follows " + previous);
            }
            previous = line;
        }
        assertThat(next).containsOnly(each);
        String command = "set -o pipefail; \"$0\" -cp \"$1\" dev.odbg.tools.Main print a.jfr | head -n 1";
        Child.Result closedPipe = Launch.in(folder)
                .runCommand("bash", "-c", command, Launch.jdkTool("java"), System.getProperty("java.class.path"))
                .expect(0);
        assertThat(closedPipe.stderr()).isEmpty();
        assertThat(closedPipe.stdout()).hasLineCount(1);
    }

    @Test
    void aChunkLargerThanTheHeapPrintsWhole() throws Exception {
        try (Child child = Launch.in(folder)
                .options(
                        "-XX:FlightRecorderOptions:memorysize=128m,maxchunksize=500m",
                        "-XX:StartFlightRecording:settings=none,+odbg.Filter#spec=1,filename=a.jfr")
                .start(Counter.class, "a long prefix, which JFR pools", "1")) {
            count(child, 0, 1_200_000);
            child.finish().expect(0);
        }
        assertThat(Files.size(folder.resolve("a.jfr"))).isGreaterThan(32 << 20);
        String printed = Launch.in(folder)
                .options("-Xmx32m")
                .run(Main.class, "print", "a.jfr")
                .expect(0)
                .stdout();
        assertThat(printed.equals(IntStream.range(0, 1_200_000)
                        .mapToObj(i -> "a long prefix, which JFR pools --> 0 " + i + "\n")
                        .collect(Collectors.joining())))
                .isTrue();
    }

    @Test
    void whatIsMissingEmptyOrNoRecordingIsNamedAndExitsWithOne() throws IOException {
        Files.createDirectory(folder.resolve("hollow"));
        Files.writeString(folder.resolve("empty.jfr"), "");
        Files.writeString(folder.resolve("text.jfr"), "hello\n".repeat(50));
        Map.of(
                        "gone.jfr",
                        "no such file",
                        "hollow",
                        "no .jfr files",
                        "empty.jfr",
                        "empty",
                        "text.jfr",
                        "not a JFR recording")
                .forEach((name, cause) -> assertThat(
                                Cli.run("print", folder.resolve(name)).expect(1).stderr())
                        .hasLineCount(1)
                        .contains(name + ": ", cause));
    }

    @Test
    void aRecordingWithoutMessagesSaysHowToSwitchThemOn() throws IOException {
        assertThat(Cli.run("print", Recorded.record(folder.resolve("a.jfr"), Map.of(), () -> {}))
                        .expect(0)
                        .stderr())
                .contains("no odbg messages", "ODBG_FILTER");
    }
}
