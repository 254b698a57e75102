/** From a recording to a summary of where to look. Each chunk is tallied on its own thread, and the tallies are added up. */
@NullMarked
package dev.odbg.tools.report;

import org.jspecify.annotations.NullMarked;
