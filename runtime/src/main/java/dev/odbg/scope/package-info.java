/** The scopes that each thread is in. */
@NullMarked
package dev.odbg.scope;

import org.jspecify.annotations.NullMarked;
