/** The report as one HTML file: its findings, and as many messages as fit. The script is in this package's resources. */
@NullMarked
package dev.odbg.tools.page;

import org.jspecify.annotations.NullMarked;
