module example {
    requires dev.odbg;
    requires org.slf4j;
}
