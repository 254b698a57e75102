package dev.odbg.jmc;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmc.common.item.Attribute;
import org.openjdk.jmc.common.item.IAttribute;
import org.openjdk.jmc.common.item.IItem;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.IItemIterable;
import org.openjdk.jmc.common.item.IMemberAccessor;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.CouldNotLoadRecordingException;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;

/** Opens recordings as Mission Control does. */
final class Recordings {
    static final IAttribute<String> TEXT = text("text");

    private Recordings() {}

    static Path stored(String name) {
        return Path.of("../jfr-tools/src/test/resources/recordings", name).toAbsolutePath();
    }

    /** Loads with the parser extensions that are on the class path. */
    static IItemCollection load(Path... files) throws IOException, CouldNotLoadRecordingException {
        return JfrLoaderToolkit.loadEvents(
                Arrays.stream(files).map(Path::toFile).toList());
    }

    static IItemCollection loadWithoutExtension(Path file) throws IOException, CouldNotLoadRecordingException {
        return JfrLoaderToolkit.loadEvents(List.of(file.toFile()), List.of());
    }

    static IAttribute<String> text(String field) {
        return Attribute.attr(field, field, UnitLookup.PLAIN_TEXT);
    }

    /** Returns a column's values, from the events that have it. */
    static <T> List<T> column(IItemCollection items, IAttribute<T> attribute) {
        List<T> values = new ArrayList<>();
        for (IItemIterable events : items) {
            IMemberAccessor<T, IItem> accessor = attribute.getAccessor(events.getType());
            if (accessor != null) {
                events.forEach(event -> values.add(accessor.getMember(event)));
            }
        }
        return values;
    }
}
