/** A run's files on disk, and how its chunks become a recording without secrets. */
@NullMarked
package dev.odbg.events.store;

import org.jspecify.annotations.NullMarked;
