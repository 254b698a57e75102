/** Puts the messages of many chunks into time order, in bounded memory. Each is bytes by then, which cost the collector nothing. */
@NullMarked
package dev.odbg.tools.order;

import org.jspecify.annotations.NullMarked;
