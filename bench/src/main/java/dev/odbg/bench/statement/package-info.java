/** JMH benchmarks of statements. */
@NullMarked
package dev.odbg.bench.statement;

import org.jspecify.annotations.NullMarked;
