/** From a selected message to the bytes of each output format. */
@NullMarked
package dev.odbg.tools.format;

import org.jspecify.annotations.NullMarked;
