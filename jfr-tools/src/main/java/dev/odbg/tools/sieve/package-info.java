/** Finds the messages that a query cannot select by a look at their bytes, so that they need not be parsed. */
@NullMarked
package dev.odbg.tools.sieve;

import org.jspecify.annotations.NullMarked;
