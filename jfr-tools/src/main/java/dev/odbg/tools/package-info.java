/** The {@code odbg} command. Reading flows through the packages input, read, select, format and order. */
@NullMarked
package dev.odbg.tools;

import org.jspecify.annotations.NullMarked;
