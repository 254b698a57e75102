package dev.odbg.bench;

import static java.util.Objects.requireNonNull;

import dev.odbg.DebugChannel;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Scratch;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What odbg adds to the start of a program in which nothing is on. */
final class StartupGroup {
    private StartupGroup() {}

    static void run(Table table) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            // Only what the program needs: opening the peers' jars would be timed too.
            String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .filter(entry -> entry.matches(".*(bench.target.classes|odbg-(events-)?[0-9.]+jar)"))
                    .collect(Collectors.joining(File.pathSeparator));
            List<String> java = List.of(Scratch.jdkTool("java"), "-cp", classPath, Hello.class.getName());
            Map<String, Double> seconds =
                    Commands.time(Map.of("bare", java, "odbg", Commands.concat(java, "odbg")), 41, scratch.folder());
            table.atMost(
                    "Start-up with nothing on, added",
                    (requireNonNull(seconds.get("odbg")) - requireNonNull(seconds.get("bare"))) * 1_000,
                    "ms",
                    30);
        }
    }

    /** Uses odbg if it is given an argument. */
    static final class Hello {
        private Hello() {}

        public static void main(String[] arguments) {
            if (arguments.length > 0) {
                DebugChannel init = Odbg.component("hello").channel(DebugType.INIT);
                init.log("starting");
                init.at(2).log("with {} arguments", arguments.length);
            }
            System.out.println("hello");
        }
    }
}
