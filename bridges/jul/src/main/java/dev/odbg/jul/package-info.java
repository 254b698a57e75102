/** Records what odbg's filter selects, in an application that keeps java.util.logging. */
@NullMarked
package dev.odbg.jul;

import org.jspecify.annotations.NullMarked;
