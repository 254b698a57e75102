/** Tracing the calls of an interface. */
@NullMarked
package dev.odbg.trace;

import org.jspecify.annotations.NullMarked;
