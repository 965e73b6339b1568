/**
 * Watches the evaluator and writes down what it does as a {@link dev.dover.trace.model.Run}. It
 * runs no script code and charges nothing, so a traced program behaves as it always does. This is
 * the only part of the tracer that knows the evaluator.
 */
@NullMarked
package dev.dover.trace.recorder;

import org.jspecify.annotations.NullMarked;
