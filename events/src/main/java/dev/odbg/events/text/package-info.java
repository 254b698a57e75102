/** What a message says, and how that becomes classic text. */
@NullMarked
package dev.odbg.events.text;

import org.jspecify.annotations.NullMarked;
