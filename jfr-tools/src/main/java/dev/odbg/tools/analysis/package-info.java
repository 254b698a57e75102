/** Works out what a recording shows, as typed findings that text, JSON, the page and Mission Control only present. */
@NullMarked
package dev.odbg.tools.analysis;

import org.jspecify.annotations.NullMarked;
