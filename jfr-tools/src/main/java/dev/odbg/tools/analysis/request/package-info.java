/** Finds the requests that failed or were slow, and where their time went. */
@NullMarked
package dev.odbg.tools.analysis.request;

import org.jspecify.annotations.NullMarked;
