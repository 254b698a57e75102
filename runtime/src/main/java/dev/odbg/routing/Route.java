package dev.odbg.routing;

import dev.odbg.destination.Destination;
import dev.odbg.rate.RateLimit;
import org.jspecify.annotations.Nullable;

/**
 * Where the messages of one source go under one policy.
 *
 * @param limit null if there is no rate
 * @param pastRate where those go that the limit does not allow
 */
public record Route(Destination destination, @Nullable RateLimit limit, Destination pastRate) {}
