/** Errors and notices in groups, with their exceptions and what led to them. */
@NullMarked
package dev.odbg.tools.analysis.error;

import org.jspecify.annotations.NullMarked;
