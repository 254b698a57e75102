/** A Logback turbo filter that records what odbg's filter selects. */
module dev.odbg.logback {
    requires transitive ch.qos.logback.classic;
    requires ch.qos.logback.core;
    requires dev.odbg.bridges;
    requires org.slf4j;
    requires static org.jspecify;

    exports dev.odbg.logback;
}
