/** Joins decoding, selecting, formatting and ordering, for print and tail. */
@NullMarked
package dev.odbg.tools.export;

import org.jspecify.annotations.NullMarked;
