/** A real browser, for the tests of this module and others. */
@NullMarked
package dev.odbg.browser;

import org.jspecify.annotations.NullMarked;
