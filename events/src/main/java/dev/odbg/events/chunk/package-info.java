/** The bytes of a JFR chunk: its header, its events and its metadata. */
@NullMarked
package dev.odbg.events.chunk;

import org.jspecify.annotations.NullMarked;
