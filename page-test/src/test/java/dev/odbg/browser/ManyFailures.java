package dev.odbg.browser;

import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import java.util.Random;

/** Requests that each fail in a way of their own, after steps whose text does not compress. */
final class ManyFailures {
    private static final DebugComponent APP = Odbg.component("app");
    private static final Random RANDOM = new Random(1);

    private ManyFailures() {}

    public static void main(String[] arguments) {
        for (int request = 0; request < 1_000; request++) {
            try (Scope scope = Odbg.scope("request-" + request)) {
                for (int step = 0; step < 5; step++) {
                    APP.channel().log("read {}", letters(1_000));
                }
                APP.failure().log("no " + letters(12) + " in {}", letters(1_000));
                scope.fail();
            }
        }
    }

    private static String letters(int count) {
        return new String(RANDOM.ints(count, '一', '龥').toArray(), 0, count);
    }
}
