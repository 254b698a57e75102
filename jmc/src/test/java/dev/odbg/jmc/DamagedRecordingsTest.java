package dev.odbg.jmc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.IItemIterable;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;
import org.openjdk.jmc.flightrecorder.rules.Severity;

class DamagedRecordingsTest {
    @Test
    void whateverOpensWithoutThePlugInOpensWholeWithItAndIsAnalysed() throws Exception {
        byte[] sound = Files.readAllBytes(Recordings.stored("holding-jdk17.jfr"));
        int events = new String(sound, ISO_8859_1).indexOf("held=");
        Random random = new Random(1);
        int opened = 0;
        int foundDamaged = 0;
        for (int round = 0; round < 80; round++) {
            byte[] damaged = sound.clone();
            // Small values stand for a null string, a string from the pool, or another type.
            damaged[events - 150 + random.nextInt(900)] = (byte) random.nextInt(4);
            IItemCollection plain;
            try {
                plain = JfrLoaderToolkit.loadEvents(new ByteArrayInputStream(damaged), List.of());
            } catch (Exception missionControlRefuses) {
                continue;
            }
            opened++;

            IItemCollection items = JfrLoaderToolkit.loadEvents(new ByteArrayInputStream(damaged));
            Map<String, Findings> findings = Findings.of(items);

            assertThat(count(items)).isEqualTo(count(plain));
            assertThat(findings.values()).noneMatch(rule -> rule.severity() == Severity.NA);
            foundDamaged += findings.get("odbg.LostMessages").explanation().contains("damaged event") ? 1 : 0;
        }
        assertThat(opened).isGreaterThan(40);
        assertThat(foundDamaged).isPositive();
    }

    private static long count(IItemCollection items) {
        return items.stream().mapToLong(IItemIterable::getItemCount).sum();
    }
}
