/** The vocabulary that odbg's writer and reader share. It is no API: only odbg's own modules can read it. */
@SuppressWarnings("module")
module dev.odbg.events {
    requires transitive jdk.jfr;
    requires static org.jspecify;

    exports dev.odbg.events.chunk to
            dev.odbg;
    exports dev.odbg.events.control to
            dev.odbg;
    exports dev.odbg.events.filter to
            dev.odbg;
    exports dev.odbg.events.message to
            dev.odbg;
    exports dev.odbg.events.schema to
            dev.odbg;
    exports dev.odbg.events.settings to
            dev.odbg;
    exports dev.odbg.events.store to
            dev.odbg;
}
