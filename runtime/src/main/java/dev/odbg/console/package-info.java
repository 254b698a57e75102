/** Classic text and odbg's own warnings, on the standard streams. */
@NullMarked
package dev.odbg.console;

import org.jspecify.annotations.NullMarked;
