package dev.odbg.tools.demo;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.Span;

/** A shop serves many orders, of which one fails. With its messages held, only that one is recorded. */
public final class Orders {
    public static final int FAILING = 42;
    private static final int COUNT = 100;
    public static final String SUMMARY =
            "the shop served " + COUNT + " orders; held messages are recorded only for the one that failed";

    private static final DebugComponent SHOP = Odbg.component("shop");
    private static final DebugChannel ORDER = SHOP.channel("Order");

    private Orders() {}

    public static void run() {
        for (int id = 1; id <= COUNT; id++) {
            try (Scope request = Odbg.scope("order-" + id)) {
                serve(id);
            }
        }
    }

    private static void serve(int id) {
        int wanted = 1 + id % 5;
        int inStock = id == FAILING ? wanted - 1 : 20;
        ORDER.log("Order {} is for {} cables", id, wanted);
        try (Span query = ORDER.at(2).span("Stock query")) {
            ORDER.at(2).log("The warehouse has {}", inStock);
        }
        if (inStock < wanted) {
            SHOP.failure().log("Order {} cannot be filled", id);
        }
    }
}
