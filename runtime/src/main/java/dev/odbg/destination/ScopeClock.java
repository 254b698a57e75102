package dev.odbg.destination;

import dev.odbg.events.message.ScopePath;
import dev.odbg.events.schema.ScopeEvent;
import dev.odbg.mask.Masking;
import dev.odbg.registry.EventRegistry;
import org.jspecify.annotations.Nullable;

/** Times an open scope, whose event is written only if it fails or is slow. */
public final class ScopeClock {
    private final ScopeEvent event = new ScopeEvent();

    private ScopeClock() {
        event.begin();
    }

    public static ScopeClock start() {
        EventRegistry.ensureScopes();
        return new ScopeClock();
    }

    public void stop() {
        event.end();
    }

    public void write(String id, @Nullable String label, String path, boolean failed, boolean slow) {
        WriteMeter.add((long) id.length() + path.length());
        event.fill(
                ScopePath.cut(Masking.text(id)),
                label == null ? null : Masking.text(label),
                Masking.text(path),
                failed,
                slow);
        JfrWriter.commitScope(event);
    }
}
