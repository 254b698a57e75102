/** Messages that wait in memory, and are written only if their request fails or is slow. Start at {@link dev.odbg.hold.Release}. */
@NullMarked
package dev.odbg.hold;

import org.jspecify.annotations.NullMarked;
