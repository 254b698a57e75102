/** Follows JFR's recordings, and serves the odbg command. Only {@link dev.odbg.control.Jfr} loads without JFR. */
@NullMarked
package dev.odbg.control;

import org.jspecify.annotations.NullMarked;
