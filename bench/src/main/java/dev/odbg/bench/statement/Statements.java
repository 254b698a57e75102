package dev.odbg.bench.statement;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.Workload;

/** The {@link Workload} through odbg's own API. Each channel is a constant with a call site of its own, as in a program. */
final class Statements {
    private static final DebugChannel HTTP = channel(0);
    private static final DebugChannel DB = channel(1);
    private static final DebugChannel CACHE = channel(2);
    private static final DebugChannel ORDER = channel(3);
    private static final DebugChannel PAYMENT = channel(4);
    private static final DebugChannel QUEUE = channel(5);
    private static final DebugChannel AUTH = channel(6);
    private static final DebugChannel STORAGE = channel(7);

    private Statements() {}

    static void logNext(Changing in) {
        int turn = in.nextTurn();
        String template = Workload.line(turn).template();
        long first = in.next();
        switch (turn & 7) {
            case 0 -> HTTP.at(2).log(template, first, in.name(), in.number());
            case 1 -> DB.at(2).log(template, first, in.name(), in.number());
            case 2 -> CACHE.at(2).log(template, first, in.name(), in.number());
            case 3 -> ORDER.at(2).log(template, first, in.name(), in.number());
            case 4 -> PAYMENT.at(2).log(template, first, in.name(), in.number());
            case 5 -> QUEUE.at(2).log(template, first, in.name(), in.number());
            case 6 -> AUTH.at(2).log(template, first, in.name(), in.number());
            default -> STORAGE.at(2).log(template, first, in.name(), in.number());
        }
    }

    private static DebugChannel channel(int turn) {
        return Odbg.component(Workload.line(turn).component()).channel();
    }
}
