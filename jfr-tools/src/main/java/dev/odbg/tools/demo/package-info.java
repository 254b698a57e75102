/** A pretend offload runtime that uses every kind of statement. */
@NullMarked
package dev.odbg.tools.demo;

import org.jspecify.annotations.NullMarked;
