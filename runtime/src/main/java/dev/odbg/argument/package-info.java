/** Turns a statement's arguments into text, whatever the application's code does meanwhile. */
@NullMarked
package dev.odbg.argument;

import org.jspecify.annotations.NullMarked;
