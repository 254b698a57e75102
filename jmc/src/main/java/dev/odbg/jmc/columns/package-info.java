/** Adds columns to odbg's events while Mission Control parses a recording. */
@NullMarked
package dev.odbg.jmc.columns;

import org.jspecify.annotations.NullMarked;
