/** What a message says, and how that becomes classic text. */
@NullMarked
package dev.odbg.events.message;

import org.jspecify.annotations.NullMarked;
