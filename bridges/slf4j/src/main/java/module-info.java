/** An SLF4J 2 provider that writes through odbg. */
module dev.odbg.slf4j {
    requires dev.odbg.bridges;
    requires org.slf4j;
    requires static org.jboss.logging;
    requires static org.jspecify;

    exports dev.odbg.slf4j to
            org.slf4j;

    provides org.slf4j.spi.SLF4JServiceProvider with
            dev.odbg.slf4j.OdbgProvider;
}
