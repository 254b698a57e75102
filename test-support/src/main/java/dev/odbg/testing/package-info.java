/** What the tests of several modules need. */
@NullMarked
package dev.odbg.testing;

import org.jspecify.annotations.NullMarked;
