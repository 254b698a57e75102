/** Where a message goes: JFR, a standard stream or a capture. */
@NullMarked
package dev.odbg.destination;

import org.jspecify.annotations.NullMarked;
