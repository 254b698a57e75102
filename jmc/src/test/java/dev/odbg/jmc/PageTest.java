package dev.odbg.jmc;

import static dev.odbg.jmc.Recordings.TEXT;
import static dev.odbg.jmc.Recordings.column;
import static dev.odbg.jmc.Recordings.load;
import static dev.odbg.jmc.Recordings.loadWithoutExtension;
import static dev.odbg.jmc.Recordings.stored;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmc.common.IState;
import org.openjdk.jmc.common.item.IAccessorKey;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.IItemIterable;
import org.openjdk.jmc.common.item.ItemFilters;
import org.openjdk.jmc.common.item.PersistableItemFilter;
import org.openjdk.jmc.common.util.StateToolkit;
import org.openjdk.jmc.common.util.StatefulState;

/** Reads the page with the calls of Mission Control's import, and tries its filter and names on a recording. */
class PageTest {
    private static final IState PAGE = StatefulState.create(
                    StateToolkit.statefulFromXMLFile(new File("src/main/resources/odbg-page.xml"), UTF_8))
            .getChild("page")
            .getChild("state");

    @Test
    void thePageHasEveryKindOfMessage() throws Exception {
        IItemCollection all = load(stored("format-1-jdk25.jfr"));

        assertThat(column(onThePage(all), TEXT)).hasSizeGreaterThan(30).isEqualTo(column(all, TEXT));
    }

    @Test
    void everyEventOfThePageHasWhatItsTablesGroupBy() throws Exception {
        IItemCollection shown = onThePage(load(stored("format-1-jdk25.jfr")));

        assertThat(groups()).containsExactly("component", "level", "type");
        assertThat(shown)
                .allSatisfy(events -> assertThat(fields(events).map(IAccessorKey::getIdentifier))
                        .containsAll(groups()));
        assertThat(column(shown.apply(ItemFilters.type("odbg.Init", "odbg.DataCopy")), Recordings.text("type")))
                .containsOnly("Init", "DataTransfer");
    }

    @Test
    void everyColumnOfTheListIsAField() throws Exception {
        IState[] columns =
                PAGE.getChild("listAndChart").getChild("listSettings").getChildren("column");

        Stream<String> ids = onThePage(load(stored("format-1-jdk17.jfr"))).stream()
                .flatMap(PageTest::fields)
                .map(field ->
                        field.getIdentifier() + ":" + field.getContentType().getIdentifier());

        assertThat(ids)
                .containsAll(Arrays.stream(columns)
                        .map(column -> column.getAttribute("id"))
                        .toList());
    }

    @Test
    void withoutThePlugInThePageHasTheTemplates() throws Exception {
        IItemCollection shown = onThePage(loadWithoutExtension(stored("holding-jdk17.jfr")));

        assertThat(column(shown, Recordings.text("message"))).contains("looked up {}");
    }

    private static IItemCollection onThePage(IItemCollection items) {
        return items.apply(PersistableItemFilter.readFrom(PAGE.getChild("pageFilter")));
    }

    private static Stream<IAccessorKey<?>> fields(IItemIterable events) {
        return events.getType().getAccessorKeys().keySet().stream();
    }

    /** Mission Control takes as the next table the child that names this one's grouping. */
    private static List<String> groups() {
        List<String> groups = new ArrayList<>();
        for (IState table = PAGE.getChild("histogram"); table != null; table = table.getChild("child")) {
            assertThat(table.getAttribute("parentGroupBy"))
                    .isEqualTo(groups.isEmpty() ? null : groups.get(groups.size() - 1));
            groups.add(table.getAttribute("groupBy"));
        }
        return groups;
    }
}
