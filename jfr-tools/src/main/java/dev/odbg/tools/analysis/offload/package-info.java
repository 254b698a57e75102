/** What a program's copies, launches and map entries show. */
@NullMarked
package dev.odbg.tools.analysis.offload;

import org.jspecify.annotations.NullMarked;
