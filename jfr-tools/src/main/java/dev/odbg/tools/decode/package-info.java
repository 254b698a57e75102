/** From a chunk to its messages, through JMC's parser. */
@NullMarked
package dev.odbg.tools.decode;

import org.jspecify.annotations.NullMarked;
