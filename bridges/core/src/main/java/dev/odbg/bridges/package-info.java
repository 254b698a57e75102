/** The logic of every bridge. Each only translates its library's levels, templates and context. */
@NullMarked
package dev.odbg.bridges;

import org.jspecify.annotations.NullMarked;
