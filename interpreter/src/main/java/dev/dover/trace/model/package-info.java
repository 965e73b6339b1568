/**
 * A recorded run as plain data: its steps, the frames and objects that it met, and the changes that
 * each step made to them. Nothing here refers to the evaluator, so a stored trace is as good as a
 * fresh one.
 */
@NullMarked
package dev.dover.trace.model;

import org.jspecify.annotations.NullMarked;
