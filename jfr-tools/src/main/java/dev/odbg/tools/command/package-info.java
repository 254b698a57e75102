/** The command line: one class for each command, and the options that they share. */
@NullMarked
package dev.odbg.tools.command;

import org.jspecify.annotations.NullMarked;
