/** The command's standard streams, and what it says on stderr. */
@NullMarked
package dev.odbg.tools.terminal;

import org.jspecify.annotations.NullMarked;
