/** What {@code odbg import} writes events with. It is no API. */
@NullMarked
package dev.odbg.replay;

import org.jspecify.annotations.NullMarked;
