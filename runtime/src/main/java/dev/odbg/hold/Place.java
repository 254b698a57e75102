package dev.odbg.hold;

import dev.odbg.events.message.Context;
import org.jspecify.annotations.Nullable;

/** Where a message was written. A ring's messages share one for as long as it stays the same. */
record Place(long threadId, String threadName, @Nullable String scope, Context context) {
    @SuppressWarnings("ReferenceEquality")
    boolean is(long id, String name, @Nullable String otherScope, Context otherContext) {
        return scope == otherScope && context == otherContext && threadName == name && threadId == id;
    }

    int bytes() {
        // The MDC is there as a map and as one text.
        return 64
                + 2 * (scope == null ? 0 : scope.length())
                + 8 * context.items().length();
    }
}
