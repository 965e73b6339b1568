/**
 * The built-in functions, each declared once with its documentation. Depends on the evaluator and
 * the values; nothing below it knows which built-ins exist.
 */
@NullMarked
package dev.dover.library;

import org.jspecify.annotations.NullMarked;
