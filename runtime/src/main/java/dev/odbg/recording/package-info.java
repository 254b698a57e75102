/** The link to Flight Recorder. Only {@link dev.odbg.recording.Jfr} loads without it. */
@NullMarked
package dev.odbg.recording;

import org.jspecify.annotations.NullMarked;
