/** What is selected now, in a form that the JIT folds into the code around a statement. */
@NullMarked
package dev.odbg.policy;

import org.jspecify.annotations.NullMarked;
