/** Runs the benchmarks, and prints each figure beside its peer's and its target. */
@NullMarked
package dev.odbg.bench;

import org.jspecify.annotations.NullMarked;
