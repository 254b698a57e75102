/** Which messages are wanted: debug types, the filter grammar and the info mask. */
@NullMarked
package dev.odbg.events.filter;

import org.jspecify.annotations.NullMarked;
