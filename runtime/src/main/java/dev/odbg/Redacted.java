package dev.odbg;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a value out of {@link Odbg#trace}: a parameter's argument, or on a method its result. It counts on any
 * interface or class of the implementation. A failure of such a method shows the exception's class and not its
 * message, which may quote the value.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface Redacted {}
