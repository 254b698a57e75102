/** Recordings on disk: the outline of a chunk, the folder of a run, and how its chunks become a file without secrets. */
@NullMarked
package dev.odbg.events.file;

import org.jspecify.annotations.NullMarked;
