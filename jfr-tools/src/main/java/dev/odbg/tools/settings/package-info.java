/** Settings files for JFR. */
@NullMarked
package dev.odbg.tools.settings;

import org.jspecify.annotations.NullMarked;
