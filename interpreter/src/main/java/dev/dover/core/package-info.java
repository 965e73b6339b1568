/**
 * The core forms that both syntaxes and all macros reduce to, with their source positions and their
 * variables resolved. The evaluator, the compiler and the tools all work on these. Depends on the
 * run-time values only.
 */
@NullMarked
package dev.dover.core;

import org.jspecify.annotations.NullMarked;
