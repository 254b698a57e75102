/** An SLF4J 2 provider that writes through odbg. Putting it on the class path is all that it takes. */
@NullMarked
package dev.odbg.slf4j;

import org.jspecify.annotations.NullMarked;
