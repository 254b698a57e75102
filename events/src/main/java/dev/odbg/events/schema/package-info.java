/** The event classes. None registers itself: that would start JFR, and can deadlock with a recording that is starting. */
@NullMarked
package dev.odbg.events.schema;

import org.jspecify.annotations.NullMarked;
