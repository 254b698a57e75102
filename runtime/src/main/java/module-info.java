/** Fine-grained debug messages on JDK Flight Recorder. Start at {@link dev.odbg.Odbg}. */
@SuppressWarnings("module")
module dev.odbg {
    requires dev.odbg.events;
    requires static java.management;
    requires static org.jspecify;

    exports dev.odbg;
    exports dev.odbg.offload;
    exports dev.odbg.replay to
            dev.odbg.tools;
    exports dev.odbg.bridge to
            dev.odbg.bridges,
            dev.odbg.spring;
}
