package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.runtime.Census;
import dev.dover.runtime.Sizes;
import org.jspecify.annotations.Nullable;

/** A form that waits for the value of one of its parts. */
final class Waiting extends Continuation {
  static final int OPERATOR = -1;

  final Node node;
  final Frame frame;
  final @Nullable Object operator;
  final Object[] values;

  /** Which operand is being evaluated. */
  int index;

  Waiting(
      Node node,
      Frame frame,
      int index,
      @Nullable Object operator,
      Object[] values,
      Continuation next,
      int depth) {
    super(next, depth);
    this.node = node;
    this.frame = frame;
    this.index = index;
    this.operator = operator;
    this.values = values;
  }

  @Override
  @Nullable Object abandon(Machine machine, RuntimeException cause) {
    Node part = index == OPERATOR ? ((Node.Call) node).operator : node.operands[index];
    Unwinder.passThrough(cause, part, depth);
    return null;
  }

  @Override
  long newBytes() {
    return Sizes.ofSlots(values.length) + frame.newBytes();
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(values.length));
    census.add(next);
    census.add(frame);
    census.add(operator);
    census.add(values);
    census.add(node.place.routine().unit());
  }
}
