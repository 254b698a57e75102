/** Which of the recorded messages to show, and in what form. */
@NullMarked
package dev.odbg.tools.select;

import org.jspecify.annotations.NullMarked;
