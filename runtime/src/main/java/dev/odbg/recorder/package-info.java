/** odbg's own recording: its thread, its bounds and its files. */
@NullMarked
package dev.odbg.recorder;

import org.jspecify.annotations.NullMarked;
