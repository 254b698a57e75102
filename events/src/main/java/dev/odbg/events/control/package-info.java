/** How the {@code odbg} command and a running program talk. */
@NullMarked
package dev.odbg.events.control;

import org.jspecify.annotations.NullMarked;
