/** Works out which destinations a statement has under a policy. */
@NullMarked
package dev.odbg.routing;

import org.jspecify.annotations.NullMarked;
