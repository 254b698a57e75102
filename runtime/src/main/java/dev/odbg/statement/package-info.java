/** Components, channels and statements: from a call in the program to a message at its destinations. */
@NullMarked
package dev.odbg.statement;

import org.jspecify.annotations.NullMarked;
