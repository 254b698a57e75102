/** The link to Flight Recorder. Only {@link dev.odbg.recording.Jfr}, {@link dev.odbg.recording.TypeSlot} and {@link dev.odbg.recording.Prefixes} load without it. */
@NullMarked
package dev.odbg.recording;

import org.jspecify.annotations.NullMarked;
