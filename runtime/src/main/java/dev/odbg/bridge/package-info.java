/** What odbg's own bridges to logging libraries are built on. It is no API. */
@NullMarked
package dev.odbg.bridge;

import org.jspecify.annotations.NullMarked;
