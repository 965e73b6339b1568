/**
 * The numeric tower: integers of any size, ratios and doubles. An integer is a {@code Long}, and a
 * {@code BigInteger} only when it does not fit one; a ratio is never whole. This package depends
 * only on the runtime's values and budget, and pays for work on big numbers before doing it.
 */
@NullMarked
package dev.dover.number;

import org.jspecify.annotations.NullMarked;
