/** Records what odbg's filter selects, in an application that keeps Log4j 2. */
@NullMarked
package dev.odbg.log4j;

import org.jspecify.annotations.NullMarked;
