package dev.odbg.jmc.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import java.io.File;
import java.lang.ref.WeakReference;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.ItemCollectionToolkit;
import org.openjdk.jmc.common.item.ItemFilters;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;

class AnalysesTest {
    private static final File RECORDING = new File("../jfr-tools/src/test/resources/recordings/holding-jdk17.jfr");

    @Test
    void theSameEventsAreAnalysedOnceThoughEachRuleGetsItsOwnCollection() throws Exception {
        IItemCollection items = JfrLoaderToolkit.loadEvents(RECORDING);
        IItemCollection wrapped = ItemCollectionToolkit.build(items::stream, Set.of());

        assertThat(Analyses.of(wrapped)).isSameAs(Analyses.of(items));
    }

    @Test
    void aSelectionGetsItsOwnAnalysis() throws Exception {
        IItemCollection items = JfrLoaderToolkit.loadEvents(RECORDING);
        IItemCollection selection = items.apply(ItemFilters.not(ItemFilters.type("odbg.Error")));

        assertThat(Analyses.of(items).found().errors()).hasSize(1);
        assertThat(Analyses.of(selection).found().errors()).isEmpty();
    }

    @Test
    void theEventsOfAClosedRecordingCanBeCollected() throws Exception {
        WeakReference<Object> error = analyseAndForget();

        Await.until("the event to be collected", () -> {
            System.gc();
            return error.refersTo(null);
        });
    }

    private static WeakReference<Object> analyseAndForget() throws Exception {
        IItemCollection items = JfrLoaderToolkit.loadEvents(RECORDING);
        assertThat(Analyses.of(items).found().errors()).isNotEmpty();
        return new WeakReference<>(items.apply(ItemFilters.type("odbg.Error"))
                .iterator()
                .next()
                .iterator()
                .next());
    }
}
