/**
 * The values that scripts handle, their classes, and the budget that pays for them. Small integers
 * are {@code Long}, larger ones {@code BigInteger}, floats {@code Double} and booleans {@code
 * Boolean}; everything else is a {@link dev.dover.runtime.DylanObject}. Depends only on the
 * grammar's positions.
 */
@NullMarked
package dev.dover.runtime;

import org.jspecify.annotations.NullMarked;
