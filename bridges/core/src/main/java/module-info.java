/** What odbg's bridges to logging libraries share. It is no API: only they can read it. */
@SuppressWarnings("module")
module dev.odbg.bridges {
    requires transitive dev.odbg;
    requires static org.jspecify;
    // The jar has its own copy.
    requires static org.objectweb.asm.tree;

    exports dev.odbg.bridges to
            dev.odbg.slf4j,
            dev.odbg.logback,
            dev.odbg.log4j,
            dev.odbg.jul,
            dev.odbg.spring;
}
