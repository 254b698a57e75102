/** What the analysis needs from whatever holds the events. */
@NullMarked
package dev.odbg.tools.analysis.source;

import org.jspecify.annotations.NullMarked;
