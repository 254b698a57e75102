package dev.odbg.browser;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import java.util.Base64;
import java.util.Random;

/** A few failures, and then more messages than a page has room for. */
final class Flood {
    private static final DebugComponent APP = Odbg.component("app");
    private static final DebugChannel NOISE = APP.channel("Noise");

    private Flood() {}

    /** The arguments are the number of messages, the random bytes in each, and whether they are errors. */
    public static void main(String[] arguments) throws InterruptedException {
        try (Scope scope = Odbg.scope("early")) {
            NOISE.log("the first step");
            APP.failure().log("the early failure");
            scope.fail();
        }
        APP.warning().log("the early warning");
        // An error on this thread just after a scope would count as that scope's.
        Thread flood = new Thread(() -> {
            Random random = new Random(1);
            byte[] bytes = new byte[Integer.parseInt(arguments[1])];
            for (int i = 1; i <= Integer.parseInt(arguments[0]); i++) {
                random.nextBytes(bytes);
                (arguments.length > 2 ? APP.failure() : NOISE)
                        .log("number {} has {}", i, Base64.getEncoder().encodeToString(bytes));
            }
        });
        flood.start();
        flood.join();
    }
}
