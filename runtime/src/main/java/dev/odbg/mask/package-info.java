/** Finds credentials in a message, and replaces them as it reaches a destination. */
@NullMarked
package dev.odbg.mask;

import org.jspecify.annotations.NullMarked;
