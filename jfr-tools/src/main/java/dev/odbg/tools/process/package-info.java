/** Talking to a running JVM that has odbg. */
@NullMarked
package dev.odbg.tools.process;

import org.jspecify.annotations.NullMarked;
