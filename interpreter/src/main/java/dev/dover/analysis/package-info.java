/**
 * Turns syntax into core forms: expands macros, lowers each special form, and resolves variables to
 * positions in frames. Depends on the evaluator, to run macros, and on the built-ins that lowered
 * forms call.
 */
@NullMarked
package dev.dover.analysis;

import org.jspecify.annotations.NullMarked;
