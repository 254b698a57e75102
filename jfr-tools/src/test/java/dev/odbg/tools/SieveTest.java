package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.InfoFlags;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.Statement;
import dev.odbg.bridge.BridgedLogger;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.BoundedText;
import dev.odbg.offload.Offload;
import dev.odbg.testing.Child;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.select.Line;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.select.Selector;
import dev.odbg.tools.sieve.Wanted;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A query that skips messages unparsed must select what it would of them all. */
class SieveTest {
    private static final List<String> ATOMS = List.of(
            "{}",
            "{}",
            "{}",
            "\\",
            "\n",
            " ",
            " ",
            "time",
            "out",
            "K",
            "\u212a",
            "é",
            "日本",
            "😀",
            "\0",
            ";",
            "%",
            "=",
            "7",
            "(",
            "long enough for the pool",
            "y".repeat(130));
    private static final List<String> IDS =
            List.of("1", "12", "order-é", "a;b=%", "4bf92f3577b34da6a3ce929d0e0e4736", "a > b");
    private static final String RECORDINGS = "src/test/resources/recordings/";

    private record Parsed(ChunkContext context, List<Message> messages) {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void randomQueriesOfRandomStatementsLoseNothing(int seed) throws Exception {
        Random random = new Random(seed);
        Map<String, String> settings =
                Map.of("odbg.Filter#spec", "3,-mapping,-error", "odbg.Filter#info", "all", "odbg.Filter#trace", "true");
        Path file = Recorded.record(
                folder.resolve("a.jfr"),
                settings,
                () -> Cli.stderrOf(() -> {
                    for (int i = 0; i < 600; i++) {
                        writeInScopes(random, random.nextInt(3));
                        if (i == 300) {
                            FlightRecorder.getFlightRecorder().takeSnapshot().close();
                        }
                    }
                }));
        assertThat(shareParsed(file, random, 200)).isLessThan(0.6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1-jdk17", "format-1-jdk25", "format-1-front", "holding-jdk17", "holding-jdk25"})
    void randomQueriesOfStoredRecordingsLoseNothing(String name) throws Exception {
        assertThat(shareParsed(Path.of(RECORDINGS + name + ".jfr"), new Random(3), 30))
                .isLessThan(1);
    }

    @Test
    void randomQueriesOfAnImportedLogLoseNothing() throws Exception {
        Path log = Files.writeString(folder.resolve("a.log"), Cli.resource("native-logs/leak.info-all.log"));
        Cli.run("import", log).expect(0);
        assertThat(shareParsed(folder.resolve("a.jfr"), new Random(4), 60)).isLessThan(1);
    }

    @Test
    void aRareWordAScopeAndATimeEachHaveOnlyTheirMessagesParsed() throws Exception {
        try (Inputs inputs = open(numbered())) {
            List<Message> all = messages(parse(inputs, Wanted.ALL));
            long late = all.stream().mapToLong(Message::time).max().orElseThrow();
            assertThat(messages(parse(inputs, query(null, "is n777$").wanted())))
                    .hasSize(1);
            assertThat(messages(parse(inputs, query("request-7", null).wanted())))
                    .hasSize(1);
            assertThat(messages(
                            parse(inputs, Query.EVERYTHING.between(late, late).wanted())))
                    .hasSizeBetween(1, all.size() / 2);
        }
    }

    @Test
    void contextTailAndNotesAreThoseOfAReadingOfAll() throws Exception {
        Path file = numbered();
        for (String options : List.of("-C2", "--tail=1", "--debug=4", "--format=trace")) {
            for (String word : List.of("n500", "n99", "absent")) {
                assertThat(Cli.run("print", file, "--grep", word, options))
                        .isEqualTo(Cli.run("print", file, "--grep", "(" + word + ")", options));
            }
        }
    }

    @Test
    void aDamagedMessageIsNamedThoughItIsNotSelected() throws Exception {
        byte[] bytes = Files.readAllBytes(numbered());
        bytes[new String(bytes, ISO_8859_1).indexOf("\4\4n123")] = 9;
        Path file = Files.write(folder.resolve("damaged.jfr"), bytes);
        Child.Result result = Cli.run("print", file, "--grep", "n124").expect(1);
        assertThat(result.stdout()).isEqualTo("app --> the number of this one is n124\n");
        assertThat(result.stderr()).isEqualTo(Cli.run("print", file).stderr()).contains("is corrupt");
    }

    @Test
    void theMarkOfACutIsFound() throws Exception {
        String half = "z".repeat(BoundedText.LIMIT / 2);
        Path file = Recorded.record(
                folder.resolve("a.jfr"),
                Map.of("odbg.Filter#spec", "1"),
                () -> Odbg.component("app").channel().log("{} and {}", half, half));
        assertThat(Cli.print(file, "--grep", "cut at").length()).isGreaterThan(BoundedText.LIMIT);
    }

    /** A thousand messages, each in a scope of its own, in two chunks. */
    private Path numbered() throws IOException {
        return Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "1"), () -> {
            for (int i = 0; i < 1_000; i++) {
                try (Scope request = Odbg.scope("request-" + i)) {
                    Odbg.component("app").channel().log("the number of this one is {}", "n" + i);
                }
                if (i == 499) {
                    FlightRecorder.getFlightRecorder().takeSnapshot().close();
                }
            }
        });
    }

    /** Compares each query's two answers, and returns the share of the messages that the queries had parsed. */
    private static double shareParsed(Path file, Random random, int queries) throws Exception {
        try (Inputs inputs = open(file)) {
            List<Parsed> all = parse(inputs, Wanted.ALL);
            // Their order in the file depends on JFR's buffers, and the seed alone is to choose the queries.
            List<Line> lines = select(all, Query.EVERYTHING).stream()
                    .sorted(Comparator.comparingLong(line -> line.message().time()))
                    .toList();
            long parsed = 0;
            int answered = 0;
            for (int i = 0; i < queries; i++) {
                Query query = randomQuery(random, lines);
                List<Parsed> some = parse(inputs, query.wanted());
                List<String> expected = texts(select(all, query));
                assertThat(texts(select(some, query))).as("%s", query).isEqualTo(expected);
                parsed += messages(some).size();
                answered += expected.isEmpty() ? 0 : 1;
            }
            assertThat(answered).isGreaterThan(queries / 3);
            return (double) parsed / queries / messages(all).size();
        }
    }

    /** Mostly a piece of a line that is there, cut anywhere. */
    private static Query randomQuery(Random random, List<Line> lines) {
        Line line = pick(random, lines);
        long time = line.message().time();
        if (random.nextInt(10) == 0) {
            return Query.EVERYTHING.between(
                    time, Math.max(time, pick(random, lines).message().time()));
        }
        if (random.nextInt(8) == 0) {
            String path = Objects.requireNonNullElse(line.message().scope(), "1");
            return query(pick(random, List.of(path.split(" > "))), null);
        }
        int[] text = line.prefix()
                .lines(line.text())
                .replaceAll("y{9,}", "y\n")
                .codePoints()
                .toArray();
        int start = random.nextInt(text.length);
        String word = new String(text, start, Math.min(text.length - start, 2 + random.nextInt(10)))
                .replaceAll("\\p{Punct}", "\\\\$0");
        Query query = query(null, random.nextInt(4) == 0 ? "(?i)" + word.toUpperCase(Locale.ROOT) : word);
        Selection refilter = random.nextInt(4) == 0 ? Selection.parse("2", -1, true) : null;
        return new Query(refilter, query.since(), query.until(), null, null, query.grep(), 0, 0, -1);
    }

    private static Query query(@Nullable String scope, @Nullable String grep) {
        Pattern pattern = grep == null ? null : Pattern.compile(grep, Pattern.MULTILINE | Pattern.UNICODE_CASE);
        return new Query(null, Long.MIN_VALUE, Long.MAX_VALUE, null, scope, pattern, 0, 0, -1);
    }

    private static Inputs open(Path file) {
        Inputs inputs = new Inputs(new Findings(), null);
        inputs.add(file.toString(), InputStream.nullInputStream());
        return inputs;
    }

    private static List<Parsed> parse(Inputs inputs, Wanted wanted) throws InterruptedException {
        List<Parsed> chunks = new ArrayList<>();
        new RecordingReader(new Findings(), share -> {}).read(inputs.chunks(), context -> {
            List<Message> messages = new ArrayList<>();
            return new ChunkHandler(
                    messages::add, facts -> chunks.add(new Parsed(context.knowing(facts), messages)), () -> {}, wanted);
        });
        return chunks;
    }

    private static List<Message> messages(List<Parsed> chunks) {
        return chunks.stream().flatMap(chunk -> chunk.messages().stream()).toList();
    }

    private static List<Line> select(List<Parsed> chunks, Query query) {
        return chunks.stream()
                .flatMap(chunk -> chunk.messages().stream().map(new Selector(query, chunk.context())::select))
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<String> texts(List<Line> lines) {
        return lines.stream()
                .map(line -> line.message().time() + " " + line.prefix().lines(line.text()))
                .toList();
    }

    private static void writeInScopes(Random random, int depth) {
        if (depth == 0) {
            write(random);
        } else {
            try (Scope scope = Odbg.scope(pick(random, IDS))) {
                writeInScopes(random, depth - 1);
            }
        }
    }

    private static void write(Random random) {
        DebugComponent component = switch (random.nextInt(8)) {
            case 0, 1 -> Odbg.component("sieve.gpu", "TARGET é RTL");
            case 2 -> Odbg.component("sieve.gpu", "Other prefix");
            case 3, 4 -> Odbg.component("sieve.a.name.long.enough.for.the.pool");
            default -> Odbg.component("sieve");
        };
        Statement statement = switch (random.nextInt(9)) {
            case 0 -> component.info(InfoFlags.MAPPING_CHANGED, random.nextInt(100));
            case 1 -> component.warning();
            case 2 -> component.report();
            case 3 -> component.channel("no event");
            default -> component.channel(DebugType.INIT).at(1 + random.nextInt(3));
        };
        String text = text(random);
        Object[] arguments = Stream.generate(() -> random.nextBoolean() ? text(random) : (Object) random.nextInt())
                .limit(random.nextInt(6))
                .toArray();
        Throwable thrown = new IOException(text(random));
        thrown.setStackTrace(new StackTraceElement[] {new StackTraceElement("a.B", "c", "B.java", 1)});
        Map<String, String> mdc = Map.of("traceId", pick(random, IDS));
        String other = text(random);
        Consumer<String> traced = name -> {};
        int kind = random.nextInt(16);
        // JFR pools a string that comes again.
        for (int times = random.nextInt(4) == 0 ? 3 : 1; times > 0; times--) {
            switch (kind) {
                case 0, 1 -> statement.span(text, arguments).close();
                case 2 ->
                    statement.write(out ->
                            out.add(text).onlyLevel(2).add(other).ifLevel(3).add("deep"));
                case 3, 4 -> BridgedLogger.write(statement, text, arguments, thrown, null, null);
                case 5, 6 -> BridgedLogger.write(statement, text, arguments, null, mdc, null);
                case 7 -> Offload.of(component).copyToDevice(1, 2, 3, 4, text);
                case 8 -> Odbg.trace(Api.class, traced::accept).call(text);
                default -> statement.log(text, arguments);
            }
        }
    }

    public interface Api {
        void call(String name);
    }

    private static String text(Random random) {
        return Stream.generate(() -> pick(random, ATOMS))
                .limit(random.nextInt(6))
                .collect(Collectors.joining());
    }

    private static <T> T pick(Random random, List<T> all) {
        return all.get(random.nextInt(all.size()));
    }
}
