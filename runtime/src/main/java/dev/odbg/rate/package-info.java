/** Limits how much one statement writes, and says exactly how much it did not. */
@NullMarked
package dev.odbg.rate;

import org.jspecify.annotations.NullMarked;
