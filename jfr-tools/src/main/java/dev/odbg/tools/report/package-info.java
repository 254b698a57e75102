/** Runs the analysis over chunks, and presents its findings as sections of text and fields. */
@NullMarked
package dev.odbg.tools.report;

import org.jspecify.annotations.NullMarked;
