package dev.odbg.events.schema;

import dev.odbg.events.settings.EventNames;
import dev.odbg.events.settings.Request;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Period;
import jdk.jfr.Registered;
import jdk.jfr.SettingDefinition;
import jdk.jfr.StackTrace;
import jdk.jfr.Timestamp;

/** Describes a chunk, and carries the settings that do not belong to one type. */
@Name(EventNames.FILTER)
@Label("Filter")
@Description("What odbg was asked to record. Written in every chunk, and at every change")
@Category({"odbg", "Recording"})
@Period("everyChunk")
@StackTrace(false)
@Registered(false)
public final class FilterEvent extends Event {
    /** Rises only when a reader of the version before would misread a recording. */
    public static final int FORMAT_VERSION = 1;

    /** Stands for the JVM in a recording that was made from a log. */
    public static final String IMPORTED = "import";

    @Label("Filters")
    @Description("The filters in force, with | between them")
    String spec;

    @Label("Held")
    @Description("The filters whose messages wait in memory until their request fails, with | between them")
    String hold;

    @Label("Info Mask")
    @Description("The flags of the info lines that are recorded")
    int info;

    @Label("Trace")
    @Description("Whether API calls are traced")
    boolean trace;

    @Label("Rendered")
    @Description("Whether messages hold their full text instead of a template and arguments")
    boolean rendered;

    @Label("Format Version")
    @Description("The version of odbg's events and fields")
    int formatVersion = FORMAT_VERSION;

    @Label("JVM")
    @Description("The process id, @, and the time at which the process started")
    String jvm;

    @Label("First Use")
    @Description("When odbg was ready in this JVM; a recording that starts later may lack messages")
    @Timestamp(Timestamp.MILLISECONDS_SINCE_EPOCH)
    long firstUse;

    @Label("Failures Only")
    @Description("Whether this chunk was later cut down to its failures, to keep the recording within its size")
    boolean failuresOnly;

    public FilterEvent(Request inForce, String jvm, long firstUse) {
        this.firstUse = firstUse;
        this.spec = inForce.selection().filtersText();
        this.hold = inForce.hold().selection().filtersText();
        this.info = inForce.selection().infoMask();
        this.trace = inForce.selection().trace();
        this.rendered = inForce.rendered();
        this.jvm = jvm;
    }

    @SettingDefinition
    @Name("spec")
    @Label("Filter")
    @Description("A whole filter, such as init:3;mapping:2")
    boolean specSetting(SettingSignal.Text unused) {
        return true;
    }

    @SettingDefinition
    @Name("info")
    @Label("Info Mask")
    @Description("The info lines to record: 32 bits in decimal or 0x hex, or all")
    boolean infoSetting(SettingSignal.Text unused) {
        return true;
    }

    @SettingDefinition
    @Name("trace")
    @Label("Trace")
    @Description("Trace API calls")
    boolean traceSetting(SettingSignal.Text unused) {
        return true;
    }

    @SettingDefinition
    @Name("rendered")
    @Label("Rendered")
    @Description("Store each message's full text instead of a template and arguments")
    boolean renderedSetting(SettingSignal.Text unused) {
        return true;
    }

    @SettingDefinition
    @Name("hold")
    @Label("Hold")
    @Description("A filter for the messages that wait in memory, and are recorded if their request fails or is slow")
    boolean holdSetting(SettingSignal.Text unused) {
        return true;
    }

    @SettingDefinition
    @Name("slow")
    @Label("Slow")
    @Description("How long a scope is open before it counts as slow, such as 1s, or off")
    boolean slowSetting(SettingSignal.Text unused) {
        return true;
    }
}
