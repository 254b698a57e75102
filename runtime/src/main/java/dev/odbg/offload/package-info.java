/** Typed events for what an offload runtime does. Start at {@link dev.odbg.offload.Offload}. */
@NullMarked
package dev.odbg.offload;

import org.jspecify.annotations.NullMarked;
