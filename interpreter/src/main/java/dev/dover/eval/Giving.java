package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.runtime.Census;
import dev.dover.runtime.Failure;
import org.jspecify.annotations.Nullable;

/** Drops the value that it waits for, and gives one that was known earlier or goes on unwinding. */
final class Giving extends Continuation {
  private final Node form;
  private final Object outcome;

  /** The outcome is a value, or the exception that a clean-up has held up. */
  Giving(Node form, Object outcome, Continuation next, int depth) {
    super(next, depth);
    this.form = form;
    this.outcome = outcome;
  }

  @Override
  Object resume(Machine machine, Object value) {
    if (outcome instanceof RuntimeException unwinding) {
      return Unwinder.unwind(machine, unwinding, next);
    }
    return outcome;
  }

  @Override
  @Nullable Object abandon(Machine machine, RuntimeException cause) {
    Unwinder.passThrough(cause, form, depth);
    return null;
  }

  @Override
  protected void count(Census census) {
    super.count(census);
    census.add(outcome);
    census.add(outcome instanceof Escape.Taken taken ? taken.value : null);
    census.add(outcome instanceof Failure failure ? failure.condition() : null);
  }
}
