package example;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import org.slf4j.LoggerFactory;

public final class App {
    private static final DebugChannel CACHE = Odbg.component("app").channel("Cache");

    private App() {}

    public static void main(String[] arguments) {
        CACHE.at(2).log("{} entries", 42);
        LoggerFactory.getLogger(App.class).debug("through {}", "SLF4J");
    }
}
