/** From the stderr of an LLVM offload program to a recording. */
@NullMarked
package dev.odbg.tools.llvm;

import org.jspecify.annotations.NullMarked;
