/** The Spring Boot starter. Spring finds these classes itself; a program calls none of them. */
@NullMarked
package dev.odbg.spring;

import org.jspecify.annotations.NullMarked;
