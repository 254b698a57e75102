/** Presents the analysis as the results of Mission Control's rules. */
@NullMarked
package dev.odbg.jmc.rules;

import org.jspecify.annotations.NullMarked;
