package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.terminal.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import jdk.jfr.FlightRecorder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintDamageTest {
    private static final int PER_CHUNK = 2_000;

    @TempDir
    static Path folder;

    private static byte[] sound;
    private static int second;
    private static int third;

    @BeforeAll
    static void recordThreeChunks() throws IOException {
        DebugChannel channel = Odbg.component("app").channel();
        sound = Files.readAllBytes(Recorded.record(folder.resolve("sound.jfr"), Map.of("odbg.Filter#spec", "1"), () -> {
            for (int i = 0; i < 3 * PER_CHUNK; i++) {
                if (i > 0 && i % PER_CHUNK == 0) {
                    endChunk();
                }
                channel.log("a template that is pooled, {}", "n" + i);
            }
        }));
        second = (int) ByteBuffer.wrap(sound).getLong(8);
        third = second + (int) ByteBuffer.wrap(sound).getLong(second + 8);
    }

    /** The next chunk lasts longer than the millisecond below which a gap is not noted. */
    private static void endChunk() {
        FlightRecorder.getFlightRecorder().takeSnapshot().close();
        long start = System.nanoTime();
        Await.until("time to pass", () -> System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(10));
    }

    private static Child.Result print(byte[] bytes, Object... options) {
        return Cli.run(
                bytes,
                Streams.Device.PIPE,
                Stream.concat(Stream.of("print"), Stream.of(options)).toArray());
    }

    private static byte[] garbage(int length) {
        byte[] bytes = new byte[length];
        Arrays.fill(bytes, (byte) 0xff);
        return bytes;
    }

    private static byte[] changed(Consumer<ByteBuffer> change) {
        ByteBuffer copy = ByteBuffer.allocate(sound.length).put(sound);
        change.accept(copy);
        return copy.array();
    }

    @Test
    void aCutChunkIsReportedAndTheChunksAroundItPrint() {
        byte[] joined = ByteBuffer.allocate(sound.length - (third - second) / 2)
                .put(sound, 0, third - (third - second) / 2)
                .put(sound, third, sound.length - third)
                .array();
        Child.Result result = print(joined).expect(1);
        assertThat(result.stderr()).contains("the chunk at byte " + second, "cut short");
        assertThat(result.stdout()).contains(", n0\n", ", n1999\n", ", n4000\n", ", n5999\n");
    }

    @Test
    void garbageInAChunkCostsOnlyTheMessagesThatItCovers() {
        int at = new String(sound, ISO_8859_1).indexOf("n3000");
        Child.Result result =
                print(changed(bytes -> bytes.put(at, garbage(100)))).expect(1);
        assertThat(result.stderr()).contains("the chunk at byte " + second, "corrupt");
        assertThat(result.stdout()).contains(", n2999\n", ", n3010\n", ", n4000\n");
    }

    @Test
    void oneBadValueCostsOneMessage() {
        int at = new String(sound, ISO_8859_1).indexOf("n3000");
        assertThat(print(changed(bytes -> bytes.put(at - 2, (byte) 99)))
                        .expect(1)
                        .stdout())
                .hasLineCount(3 * PER_CHUNK - 1)
                .doesNotContain(", n3000\n");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1, 1L << 31, Long.MAX_VALUE})
    void aWrongChunkSizeIsReportedAndLosesNothing(long size) {
        assertThat(print(changed(bytes -> bytes.putLong(second + 8, size)))
                        .expect(1)
                        .stdout())
                .hasLineCount(3 * PER_CHUNK);
    }

    @Test
    void aChainOfCheckpointsThatLoopsEnds() {
        Child.Result result = print(changed(bytes -> {
            // The first checkpoint's link of 0 becomes a link forward; its fields are size, type, time, duration, link.
            int at = second + ChunkHeader.LENGTH;
            for (int field = 0; field < 4; field += bytes.get(at++) >= 0 ? 1 : 0) {}
            bytes.put(at, (byte) 1);
        }));
        assertThat(result.expect(1).stdout()).contains(", n5999\n");
    }

    @Test
    void chunksOutsideTheTimeRangeAreNotRead() {
        byte[] bytes = changed(all -> {
            all.putLong(32, all.getLong(32) - TimeUnit.HOURS.toNanos(1));
            all.put(100, garbage(second - 100));
        });
        print(bytes).expect(1);
        assertThat(print(bytes, "--since", "30m").expect(0).stdout()).hasLineCount(2 * PER_CHUNK);
    }

    @Test
    void aStepOfTheWallClockDoesNotReorderOneJvm() {
        // JFR keeps the chunks' start times rising, so a step back makes a chunk start right after the one before it.
        byte[] stepped = changed(bytes -> bytes.putLong(third + 32, bytes.getLong(second + 32) + 1));
        assertThat(print(stepped).expect(0).stdout()).isEqualTo(print(sound).stdout());
    }

    /** On a stored recording of the same messages, since a seed repeats a run only if the bytes are the same. */
    @Test
    void noMutationGivesAStackTraceAHangOrADuplicate() throws IOException {
        byte[] stored;
        try (InputStream in = new GZIPInputStream(getClass().getResourceAsStream("/three-chunks.jfr.gz"))) {
            stored = in.readAllBytes();
        }
        int itsSecond = (int) ByteBuffer.wrap(stored).getLong(8);
        List<Integer> chunks =
                List.of(0, itsSecond, itsSecond + (int) ByteBuffer.wrap(stored).getLong(itsSecond + 8));
        Random random = new Random(42);
        for (int round = 0; round < 250; round++) {
            byte[] bytes = stored.clone();
            int chunk = chunks.get(random.nextInt(3));
            int at = random.nextInt(3) == 0 ? chunk + random.nextInt(200) : random.nextInt(bytes.length);
            for (int i = at + (1 << random.nextInt(8)) - 1; i >= at; i--) {
                bytes[Math.min(i, bytes.length - 1)] = (byte) (random.nextBoolean() ? 0xff : random.nextInt());
            }
            Child.Result result = print(
                    random.nextInt(5) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes,
                    "--format",
                    round % 2 == 0 ? "json" : "long");
            assertThat(result.status())
                    .as("round %d: %s", round, result.stderr())
                    .isIn(0, 1);
            assertThat(result.stderr()).doesNotContain("\tat ", "too small");
            long lines = result.stdout().lines().count();
            // A changed byte can make a message of one line two, or hide it, without breaking the format.
            assertThat(lines).as("round %d", round).isLessThan(5L * PER_CHUNK);
            assertThat(result.status() == 1
                            || lines >= 3 * PER_CHUNK - 2
                            || !result.stderr().isEmpty())
                    .as("round %d lost %d lines silently", round, 3 * PER_CHUNK - lines)
                    .isTrue();
        }
    }

    static final class Overflows {
        public static void main(String[] arguments) {
            DebugChannel channel = Odbg.component("app").channel();
            IntStream.range(0, 16)
                    .mapToObj(id -> CompletableFuture.runAsync(
                            () -> IntStream.range(0, 100_000).forEach(i -> channel.log("m {}", i)),
                            work -> new Thread(work).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
            channel.log("the end");
        }
    }

    @Test
    void eventsThatJfrDroppedAreReported() throws Exception {
        // JDK 17 drops events when its buffers are this small. Later ones allocate more.
        Launch.in(folder)
                .options(
                        "-XX:FlightRecorderOptions:memorysize=1m",
                        "-XX:StartFlightRecording:maxsize=1g,filename=loss.jfr,+odbg.Filter#spec=1")
                .run(Overflows.class)
                .expect(0);
        String summary = Launch.in(folder)
                .runCommand(Launch.jdkTool("jfr"), "summary", "loss.jfr")
                .stdout();
        boolean dropped = !Pattern.compile("jdk.DataLoss +0 ").matcher(summary).find();
        Child.Result result = Cli.run("print", folder.resolve("loss.jfr"), "--grep", "the end")
                .expect(dropped ? 1 : 0);
        assertThat(result.stderr().contains("jdk.DataLoss")).isEqualTo(dropped);
        assumeTrue(dropped, "this JDK dropped nothing");
    }

    @Test
    void whatFollowsAGzipMemberIsReadOrReported() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(joined)) {
            gzip.write(sound, 0, second);
        }
        byte[] member = joined.toByteArray();
        joined.write(sound, second, sound.length - second);
        assertThat(print(joined.toByteArray())).isEqualTo(print(sound));
        byte[] cutInNextHeader = ByteBuffer.allocate(member.length + 5)
                .put(member)
                .put(member, 0, 5)
                .array();
        assertThat(print(Arrays.copyOf(member, member.length + 512)).expect(0).stdout())
                .hasLineCount(PER_CHUNK);
        assertThat(print(cutInNextHeader).expect(1).stdout()).hasLineCount(PER_CHUNK);
    }

    @Test
    void aStreamWithoutItsStartPrintsTheRestAndIsNoLogToTheReport() {
        byte[] headless = Arrays.copyOfRange(sound, second / 2, sound.length);
        assertThat(print(headless).expect(1).stdout()).hasLineCount(2 * PER_CHUNK);
        assertThat(Cli.run(headless, Streams.Device.PIPE, "report").expect(1).stdout())
                .contains(2 * PER_CHUNK + " messages in ");
    }

    @Test
    void aMissingChunkIsNoted() {
        byte[] without = ByteBuffer.allocate(sound.length - (third - second))
                .put(sound, 0, second)
                .put(sound, third, sound.length - third)
                .array();
        assertThat(print(without).stderr()).contains("has nothing from", "a chunk is missing");
    }
}
