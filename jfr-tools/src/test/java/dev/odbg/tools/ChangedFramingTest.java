package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.Metadata;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.events.settings.EventNames;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sizes and types that are changed so that the events still seem to follow each other. */
class ChangedFramingTest {
    private static final int MESSAGES = 300;

    /** Makes each message so long that its size takes two bytes on every JDK, and can be changed in place. */
    private static final String WIDE = "\u4e00".repeat(16);

    private record Event(long type, int start, int typeAt, int firstField, int end) {}

    @TempDir
    static Path folder;

    private static byte[] sound;
    private static String whole;
    private static Metadata metadata;
    private static List<Event> events;
    private static Event victim;

    @BeforeAll
    static void recordOneChunk() throws IOException {
        DebugChannel channel = Odbg.component("app").channel();
        Path file = Recorded.record(folder.resolve("sound.jfr"), Map.of("odbg.Filter#spec", "1"), () -> {
            for (int i = 0; i < MESSAGES; i++) {
                channel.log("{} {} {} {}", "n" + i + ".", WIDE, WIDE, WIDE);
            }
        });
        sound = Files.readAllBytes(file);
        whole = Cli.print(file);
        int at = new String(sound, ISO_8859_1).indexOf("n100.");
        try (FileChannel bytes = FileChannel.open(file)) {
            StoredChunk chunk = StoredChunk.allIn(bytes).stream()
                    .filter(each -> each.end() > at)
                    .findFirst()
                    .orElseThrow();
            metadata = chunk.metadata();
            events = eventsOf(chunk);
        }
        victim = events.stream().filter(event -> event.end > at).findFirst().orElseThrow();
    }

    private static List<Event> eventsOf(StoredChunk chunk) {
        List<Event> all = new ArrayList<>();
        int base = (int) chunk.offset();
        Cursor in = chunk.cursor();
        for (long type = in.nextEvent(); type >= 0; type = in.nextEvent()) {
            int first = in.position();
            int typeAt = in.seek(in.eventStart()).skipNumbers(1).position();
            all.add(new Event(type, base + in.eventStart(), base + typeAt, base + first, base + in.eventEnd()));
        }
        return all;
    }

    private static Event after(Event event, int count) {
        return events.get(events.indexOf(event) + count);
    }

    private static byte[] with(int start, int end, long number) {
        byte[] bytes = sound.clone();
        new Cursor(ByteBuffer.wrap(bytes)).overwrite(start, end, number);
        return bytes;
    }

    private static byte[] endingAt(Event event, int end) {
        return with(event.start, event.typeAt, end - event.start);
    }

    /** Returns what is printed, and expects the damage to be named. */
    private static String printDamaged(byte[] bytes, String... options) {
        Object[] arguments =
                Stream.concat(Stream.of("print"), Stream.of(options)).toArray();
        Child.Result result = Cli.run(bytes, Streams.Device.PIPE, arguments).expect(1);
        assertThat(result.stderr()).contains("is corrupt");
        return result.stdout();
    }

    @Test
    void aSizeThatEndsAtALaterEventIsNamedAndHidesNothing() {
        assertThat(whole).hasLineCount(MESSAGES);
        byte[] bytes = endingAt(victim, after(victim, 40).start);
        assertThat(printDamaged(bytes)).isEqualTo(whole);
        assertThat(printDamaged(bytes, "--grep", "n120")).hasLineCount(1);
    }

    @Test
    void norDoesItHideAnythingBehindAMessageOutsideTheTimeRange() {
        String line = Cli.print(folder.resolve("sound.jfr"), "--grep", "n120", "--format", "json");
        String since = line.replaceFirst("(?s).*?\"time\":\"([^\"]+)\".*", "$1");
        assertThat(printDamaged(endingAt(victim, after(victim, 40).start), "--since", since))
                .isEqualTo(Cli.print(folder.resolve("sound.jfr"), "--since", since))
                .contains("n120.");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 30, 1_000, 16_383})
    void anyOtherSizeLosesNothingEither(int size) {
        assertThat(printDamaged(with(victim.start, victim.typeAt, size == victim.end - victim.start ? 2 : size)))
                .isEqualTo(whole);
    }

    @Test
    void constantsOrMetadataThatSwallowTheNextEventAreNamed() {
        List<Event> others = events.subList(0, events.size() - 1).stream()
                .filter(event -> event.type <= Cursor.CHECKPOINT)
                .filter(event -> after(event, 1).end - event.start < (1L << (7 * (event.typeAt - event.start))))
                .toList();
        assertThat(others).extracting(Event::type).contains((long) Cursor.CHECKPOINT);
        for (Event event : others) {
            assertThat(printDamaged(endingAt(event, after(event, 1).end))).isEqualTo(whole);
        }
    }

    @Test
    void aMessageWithTheTypeOfSomethingElseIsNamedAndCostsOnlyItself() {
        Map<String, Long> ids = metadata.ids();
        for (long type : List.of(
                (long) Cursor.METADATA,
                (long) Cursor.CHECKPOINT,
                requireNonNull(ids.get("jdk.ThreadPark")),
                requireNonNull(ids.get("jdk.CPULoad")),
                requireNonNull(ids.get("jdk.JavaErrorThrow")),
                requireNonNull(ids.get("java.lang.Thread")),
                requireNonNull(ids.get(EventNames.STATEMENT)))) {
            assertThat(printDamaged(with(victim.typeAt, victim.firstField, type)))
                    .as("type %d", type)
                    .isEqualTo(whole.replaceFirst(".*n100\\..*\n", ""));
        }
    }

    @Test
    void aStringThatEndsWithALaterEventCostsOnlyItsMessage() {
        // The last argument becomes Latin-1, and takes in all but the two null fields at the end of the next message.
        byte[] bytes = sound.clone();
        int last = victim.end - 2 - 3 * WIDE.length() - 2;
        assertThat(Arrays.copyOfRange(bytes, last, last + 2)).containsExactly(4, WIDE.length());
        bytes[last] = 5;
        new Cursor(ByteBuffer.wrap(bytes)).overwrite(last + 1, last + 3, after(victim, 1).end - 2 - (last + 3L));
        assertThat(printDamaged(bytes)).isEqualTo(whole.replaceFirst(".*n100\\..*\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"odbg.Default", "component", "message"})
    void aChangedNameInTheMetadataThatWouldHideEveryMessageIsNamed(String name) {
        String spelled = (char) name.length() + name;
        assertThat(new String(sound, ISO_8859_1)).contains(spelled);
        printDamaged(new String(sound, ISO_8859_1)
                .replace(spelled, (char) name.length() + "x" + name.substring(1))
                .getBytes(ISO_8859_1));
    }

    @Test
    void anEventThatVersion010WipedIsNoDamage() {
        byte[] bytes = sound.clone();
        Arrays.fill(bytes, victim.typeAt, victim.end, (byte) 0);
        assertThat(Cli.run(bytes, Streams.Device.PIPE, "print").expect(0).stdout())
                .hasLineCount(MESSAGES - 1);
        new Cursor(ByteBuffer.wrap(bytes))
                .overwrite(victim.start, victim.typeAt, after(victim, 9).start - (long) victim.start);
        assertThat(printDamaged(bytes)).hasLineCount(MESSAGES - 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {Cursor.METADATA, Cursor.CHECKPOINT})
    void aChunkThatIsReadInSlicesIsCheckedToo(int type) throws Exception {
        Path file = folder.resolve("large" + type + ".jfr");
        byte[] bytes = with(victim.typeAt, victim.firstField, type);
        // A wiped event at the end makes the chunk too large for this heap.
        int start = events.get(0).start - ChunkHeader.LENGTH;
        int end = events.get(events.size() - 1).end;
        int padding = 6 << 20;
        ByteBuffer large = ByteBuffer.allocate(end - start + padding).put(bytes, start, end - start);
        new Cursor(large).overwrite(end - start, end - start + 4, padding);
        Files.write(file, large.putLong(8, large.capacity()).array());
        Child.Result result = Launch.in(folder).options("-Xmx40m").run(Main.class, "print", file.toString());
        assertThat(result.expect(1).stderr()).contains("is corrupt");
        assertThat(result.stdout()).isEqualTo(whole.replaceFirst(".*n100\\..*\n", ""));
    }
}
