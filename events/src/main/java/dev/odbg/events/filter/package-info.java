/** Which messages are wanted: filters, their grammar, and what a destination selects with them. */
@NullMarked
package dev.odbg.events.filter;

import org.jspecify.annotations.NullMarked;
