package dev.dover.shortcut;

import dev.dover.core.Node;
import dev.dover.eval.Frame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The quick way to evaluate one form. Null always means that it has stopped. */
abstract class Shortcut {
  final Runner runner;
  final Node node;

  /** How deeply its parts nest, which is the room that it needs on the Java stack. */
  int height = 1;

  // The commonest operands are read without a call: local variables and constants.
  private final int hops;
  private final int index;
  private final @Nullable Object constant;

  Shortcut(Runner runner, Node node) {
    this.runner = runner;
    this.node = node;
    this.hops = node instanceof Node.LocalRef local ? local.hops : -1;
    this.index = node instanceof Node.LocalRef local ? local.index : -1;
    this.constant = node instanceof Node.Constant literal ? literal.value : null;
  }

  /** Gives the form's values, or the body that stands in its place: see {@link Runner#finish}. */
  abstract @Nullable Object run(Frame frame);

  /** Gives the form's first value. */
  final @Nullable Object value(Frame frame) {
    Object plain = plainValue(frame);
    return plain != null ? plain : runner.first(run(frame));
  }

  /** The value of a constant, or of a local variable that has one; otherwise null. */
  final @Nullable Object plainValue(Frame frame) {
    return hops < 0 ? constant : frame.up(hops).values[index];
  }

  /** Gives the shortcut of one of this form's parts. */
  final Shortcut part(Node form) {
    Shortcut part = runner.builder.partOf(form);
    height = Math.max(height, part.height + 1);
    return part;
  }

  final Shortcut[] operandParts() {
    Shortcut[] parts = new Shortcut[node.operands.length];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = part(node.operands[i]);
    }
    return parts;
  }

  /**
   * Gives the first value of each operand. A short array is made last, since filling a new one
   * spares the collector's barriers.
   */
  final Object @Nullable [] values(Shortcut[] operands, @Nullable Object function, Frame frame) {
    int count = operands.length;
    if (count == 0 || count > 3) {
      return manyValues(operands, function, frame);
    }
    Object a = operands[0].value(frame);
    if (a == null) {
      return stop(frame, function);
    }
    if (count == 1) {
      return new Object[] {a};
    }
    Object b = operands[1].value(frame);
    if (b == null) {
      return stop(frame, function, a);
    }
    if (count == 2) {
      return new Object[] {a, b};
    }
    Object c = operands[2].value(frame);
    return c == null ? stop(frame, function, a, b) : new Object[] {a, b, c};
  }

  private Object @Nullable [] manyValues(
      Shortcut[] operands, @Nullable Object function, Frame frame) {
    Object[] values = new Object[operands.length];
    for (int i = 0; i < values.length; i++) {
      Object value = operands[i].value(frame);
      if (value == null) {
        return stop(frame, function, Arrays.copyOf(values, i));
      }
      values[i] = value;
    }
    return values;
  }

  /** Passes on a stop in the operand that comes after these. */
  final Object @Nullable [] stop(Frame frame, @Nullable Object function, Object... done) {
    runner.await(node, frame, done.length, function, Arrays.copyOf(done, node.operands.length));
    return null;
  }
}
