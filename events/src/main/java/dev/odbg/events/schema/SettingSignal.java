package dev.odbg.events.schema;

import dev.odbg.events.settings.RecordingSettings;
import java.util.Set;
import java.util.TreeSet;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.SettingControl;
import org.jspecify.annotations.Nullable;

/**
 * A setting that only signals that it may have changed. JDK 17 discards what {@link #combine} returns, so the values
 * are read from the recordings instead.
 */
public abstract class SettingSignal extends SettingControl {
    private static volatile @Nullable Runnable listener;

    private final String unset;
    private volatile String value;

    SettingSignal(String unset) {
        this.unset = unset;
        this.value = unset;
    }

    /** Sets what runs, under JFR's locks, when one of odbg's settings is applied. It must not throw. */
    public static void listen(Runnable onChange) {
        listener = onChange;
    }

    @Override
    public final String combine(Set<String> values) {
        return String.join(" | ", new TreeSet<>(values));
    }

    @Override
    public final void setValue(@Nullable String newValue) {
        value = newValue == null ? unset : newValue;
        Runnable onChange = listener;
        if (onChange != null) {
            onChange.run();
        }
    }

    @Override
    public final String getValue() {
        return value;
    }

    @Name("odbg.setting.Level")
    @Label("Level")
    static final class Level extends SettingSignal {
        Level() {
            super(RecordingSettings.OFF);
        }
    }

    /** One class for all of an event's settings: JDK 17 can hand a setting's method the control of another. */
    @Name("odbg.setting.Text")
    @Label("Text")
    static final class Text extends SettingSignal {
        Text() {
            super("");
        }
    }
}
