package dev.dover.eval;

import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Sizes;
import org.jspecify.annotations.Nullable;

/** One entry of the control stack: something that waits for a value. */
abstract class Continuation extends HeapObject {
  /** What waits for this one's value. The bottom of the stack is its own next. */
  Continuation next;

  /** The number of calls in progress where it waits. */
  int depth;

  Continuation(@Nullable Continuation next, int depth) {
    this.next = next == null ? this : next;
    this.depth = depth;
  }

  /** Takes the value, once this is off the stack. Gives a value or {@link Machine#PENDING}. */
  Object resume(Machine machine, Object value) {
    return value;
  }

  /**
   * Hears, once it is off the stack, that control is passing it.
   *
   * @return null to let it pass; otherwise, as for {@link #resume}, how to go on instead
   */
  @Nullable Object abandon(Machine machine, RuntimeException cause) {
    return null;
  }

  /** Moves this entry onto another stack, and gives that stack's new top. */
  Continuation placeOn(Continuation stack) {
    next = stack;
    return this;
  }

  /** Hears that its generator has yielded. */
  void pause(Machine machine) {}

  /** Hears that its generator goes on. Outer entries hear it before inner ones. */
  void proceed(Machine machine) {}

  /** The size of this entry and of the frames that only the stack holds. */
  long newBytes() {
    return 2 * Sizes.OBJECT;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(2 * Sizes.OBJECT);
    census.add(next);
  }
}
