/** Registers odbg's event classes with JFR, once it runs and they are needed. */
@NullMarked
package dev.odbg.registry;

import org.jspecify.annotations.NullMarked;
