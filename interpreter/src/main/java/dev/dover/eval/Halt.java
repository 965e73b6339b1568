package dev.dover.eval;

import org.jspecify.annotations.Nullable;

/** Where one run of the evaluator began, and so where it gives its value back to Java. */
final class Halt extends Continuation {
  Halt(@Nullable Continuation next, int depth) {
    super(next, depth);
  }
}
