/** Records what odbg's filter selects, in an application that keeps Logback. */
@NullMarked
package dev.odbg.logback;

import org.jspecify.annotations.NullMarked;
