/** Records what odbg's filter selects of the calls to Log4j 2. */
module dev.odbg.log4j {
    requires transitive org.apache.logging.log4j.core;
    requires org.apache.logging.log4j;
    requires dev.odbg.bridges;
    requires static org.jspecify;

    exports dev.odbg.log4j;
}
