package dev.odbg.tools;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.offload.Offload;
import dev.odbg.testing.Launch;
import java.nio.file.Path;

/** Writes held, released and skipped messages. The stored {@code holding} recordings are of this program. */
final class Holding {
    private static final DebugComponent APP = Odbg.component("app");
    private static final DebugChannel DB = Odbg.component("db").channel("Query");
    private static final DebugChannel NOISE = Odbg.component("noise").channel("Poll");
    private static final Offload OFFLOAD = Offload.of(Odbg.component("omptarget"));

    private Holding() {}

    static Launch launch(Path folder) {
        return Launch.in(folder)
                .env("ODBG_FILTER", "noise:1")
                .env("ODBG_HOLD", "db:2,omptarget:2")
                .env("ODBG_SLOW", "off")
                .env("ODBG_RATE", "2/m")
                .env("ODBG_OUTPUT", "stderr,a.jfr");
    }

    public static void main(String[] arguments) throws InterruptedException {
        for (String id : new String[] {"healthy", "broken"}) {
            try (Scope scope = Odbg.scope(id)) {
                Thread worker = new Thread(scope.wrap(() -> DB.log("looked up {}", id)), "the worker; 1");
                worker.start();
                worker.join();
                // Held and recorded messages are timed by different clocks, which tests compare.
                Thread.sleep(20);
                OFFLOAD.mapEntryCreated(0, 16, 16, 32, 32, 8, 1, 0, id);
                NOISE.log("written at once in {}", id);
                Thread.sleep(20);
                DB.at(2).span("query {}", id).close();
                DB.at(2).log("rows {}", 1);
                DB.at(2).log("rows {}", 2);
                if (id.equals("broken")) {
                    APP.failure().log("no stock");
                }
                OFFLOAD.mapEntryRemoved(0, 16, 32, 8, id);
            }
        }
        if (arguments.length > 0) {
            try (Scope scope = Odbg.scope("long")) {
                for (int i = 0; i < 510; i++) {
                    DB.log("step {}", i);
                }
                APP.failure().log("too many steps");
            }
        }
        for (int i = 0; i < 1_000; i++) {
            NOISE.log("poll '{}'", i);
        }
    }
}
