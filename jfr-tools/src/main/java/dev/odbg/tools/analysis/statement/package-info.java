/** Counts and times by statement. */
@NullMarked
package dev.odbg.tools.analysis.statement;

import org.jspecify.annotations.NullMarked;
