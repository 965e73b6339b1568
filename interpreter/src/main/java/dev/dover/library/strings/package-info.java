/**
 * The string functions that infix programs know from Open Dylan: its {@code strings} library, with
 * {@code split} and {@code join}. Depends on the evaluator and the collections.
 */
@NullMarked
package dev.dover.library.strings;

import org.jspecify.annotations.NullMarked;
