/** Debug statements with a component, a type and a level. Start at {@link dev.odbg.Odbg}. */
@NullMarked
package dev.odbg;

import org.jspecify.annotations.NullMarked;
