package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.runtime.Census;
import dev.dover.runtime.LimitReached;
import org.jspecify.annotations.Nullable;

/** The body of an {@code unwind-protect} is running. */
final class Protecting extends Continuation {
  private final Node.Protect form;
  private final Frame frame;

  Protecting(Node.Protect form, Frame frame, Continuation next, int depth) {
    super(next, depth);
    this.form = form;
    this.frame = frame;
  }

  @Override
  Object resume(Machine machine, Object value) {
    return cleanUpThen(machine, value);
  }

  @Override
  @Nullable Object abandon(Machine machine, RuntimeException cause) {
    Unwinder.passThrough(cause, form.body, depth);
    return cause instanceof LimitReached ? null : cleanUpThen(machine, cause);
  }

  private Object cleanUpThen(Machine machine, Object outcome) {
    machine.top = new Giving(form.cleanup, outcome, next, depth);
    return machine.evaluateNext(form.cleanup, frame, depth);
  }

  @Override
  protected void count(Census census) {
    super.count(census);
    census.add(frame);
  }
}
