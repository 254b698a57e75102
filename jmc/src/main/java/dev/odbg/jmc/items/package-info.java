/** Gives the analysis the events that Mission Control has loaded. */
@NullMarked
package dev.odbg.jmc.items;

import org.jspecify.annotations.NullMarked;
