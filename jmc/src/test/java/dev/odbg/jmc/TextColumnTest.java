package dev.odbg.jmc;

import static dev.odbg.jmc.Recordings.TEXT;
import static dev.odbg.jmc.Recordings.column;
import static dev.odbg.jmc.Recordings.load;
import static dev.odbg.jmc.Recordings.loadWithoutExtension;
import static dev.odbg.jmc.Recordings.stored;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.ItemFilters;

class TextColumnTest {
    @TempDir
    Path folder;

    /** The stored log is what the program printed while it was recorded. */
    @ParameterizedTest
    @ValueSource(strings = {"format-1-jdk17", "format-1-jdk25", "holding-jdk17", "holding-jdk25"})
    void theTextsAreTheLinesThatTheProgramPrinted(String name) throws Exception {
        IItemCollection messages = load(stored(name + ".jfr")).apply(ItemFilters.not(ItemFilters.type("odbg.Scope")));

        List<String> printed = Files.readAllLines(stored(name + ".log")).stream()
                .map(line -> line.replaceFirst("^.*?( --> |(info|message|warning|error|error 9): )", ""))
                .toList();
        assertThat(column(messages, TEXT).stream().flatMap(String::lines)).containsExactlyInAnyOrderElementsOf(printed);
    }

    @Test
    void aScopeSaysHowItEnded() throws Exception {
        IItemCollection scopes = load(stored("holding-jdk17.jfr")).apply(ItemFilters.type("odbg.Scope"));

        assertThat(column(scopes, TEXT)).singleElement().asString().matches(".*broken failed after [\\d.]+ [mu]?s");
    }

    @Test
    void aFilterFindsAMessageByWordsOfItsTemplateAndArgumentTogether() throws Exception {
        IItemCollection found = load(stored("holding-jdk17.jfr")).apply(ItemFilters.contains(TEXT, "up broken"));

        assertThat(column(found, Recordings.text("message"))).containsExactly("looked up {}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1-jdk17.jfr", "holding-jdk25.jfr", "demo-zip.jfr"})
    void everyEventIsStillThere(String name) throws Exception {
        assertThat(counts(load(stored(name))))
                .containsKey("odbg.Filter")
                .isEqualTo(counts(loadWithoutExtension(stored(name))));
    }

    @Test
    void eventsThatOnlyLookLikeOdbgsLoadWithAnEmptyText() throws Exception {
        Path file = folder.resolve("other.jfr");
        try (Recording recording = new Recording()) {
            recording.start();
            new NumberAsMessage().commit();
            new CopyWithoutFields().commit();
            new OwnText().commit();
            recording.stop();
            recording.dump(file);
        }

        IItemCollection items = load(file);

        assertThat(column(items, TEXT)).containsExactlyInAnyOrder(null, null, "mine");
    }

    @Name("odbg.Number")
    static final class NumberAsMessage extends Event {
        String component = "other";
        int message = 7;
    }

    @Name("odbg.DataCopy")
    static final class CopyWithoutFields extends Event {
        String component = "other";
    }

    @Name("odbg.OwnText")
    static final class OwnText extends Event {
        String component = "other";
        String message = "not shown";
        String text = "mine";
    }

    private static Map<String, Long> counts(IItemCollection items) {
        Map<String, Long> counts = new TreeMap<>();
        items.forEach(events -> counts.merge(events.getType().getIdentifier(), events.getItemCount(), Long::sum));
        return counts;
    }
}
