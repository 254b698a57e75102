/** Puts the messages of many chunks into time order, in bounded memory. They are bytes by then, which spares the garbage collector. */
@NullMarked
package dev.odbg.tools.order;

import org.jspecify.annotations.NullMarked;
