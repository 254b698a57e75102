/** Records what odbg's filter selects of the calls to java.util.logging. */
module dev.odbg.jul {
    requires transitive java.logging;
    requires dev.odbg.bridges;
    requires static org.jspecify;

    exports dev.odbg.jul;
}
