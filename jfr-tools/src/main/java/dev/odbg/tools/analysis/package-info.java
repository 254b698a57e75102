/** What a program's copies, launches and map entries show, as typed findings that a report only presents. */
@NullMarked
package dev.odbg.tools.analysis;

import org.jspecify.annotations.NullMarked;
