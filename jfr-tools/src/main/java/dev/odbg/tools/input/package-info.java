/** From files, folders and streams to a list of chunks. */
@NullMarked
package dev.odbg.tools.input;

import org.jspecify.annotations.NullMarked;
