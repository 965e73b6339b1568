/**
 * The evaluator: the environment model, run by a machine whose control stack is on the heap. {@link
 * dev.dover.eval.Evaluator} is the loop, and {@link dev.dover.eval.Machine} is what built-ins see
 * of it. Depends on the core forms, the values and dispatch, and knows nothing of syntax.
 */
@NullMarked
package dev.dover.eval;

import org.jspecify.annotations.NullMarked;
