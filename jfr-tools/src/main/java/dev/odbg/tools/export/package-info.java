/** Joins reading, selecting, formatting and ordering into one export. */
@NullMarked
package dev.odbg.tools.export;

import org.jspecify.annotations.NullMarked;
