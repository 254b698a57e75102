/** Where a selection comes from: the environment, and the settings of a recording. */
@NullMarked
package dev.odbg.events.settings;

import org.jspecify.annotations.NullMarked;
