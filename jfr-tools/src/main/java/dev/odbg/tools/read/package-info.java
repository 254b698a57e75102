/** From a chunk to its messages, through JMC's parser. */
@NullMarked
package dev.odbg.tools.read;

import org.jspecify.annotations.NullMarked;
