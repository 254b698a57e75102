package dev.odbg.events.schema;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import jdk.jfr.SettingDefinition;

/** The event of one debug type. One instance of each subclass serves as the writer for its type. */
@Registered(false)
abstract class TypeEvent extends MessageEvent implements MessageWriter {
    @SettingDefinition
    @Name("level")
    @Label("Level")
    @Description("Selects this type's messages up to this level: a number, -1 for no limit, or off")
    boolean levelSetting(SettingSignal.Level unused) {
        return true;
    }
}
