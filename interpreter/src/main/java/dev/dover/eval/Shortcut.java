package dev.dover.eval;

import dev.dover.core.Node;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates variables, constants and plain arithmetic on them without touching the control stack.
 * It changes nothing, so when it meets anything unusual it gives null, and the evaluator starts
 * that form again the ordinary way.
 */
final class Shortcut {
  private Shortcut() {}

  static @Nullable Object value(Machine machine, Node node, Frame frame) {
    if (node instanceof Node.LocalRef local) {
      return frame.up(local.hops).values[local.index];
    }
    if (node instanceof Node.Constant constant) {
      return constant.value;
    }
    if (node instanceof Node.GlobalRef reference) {
      return reference.global.value;
    }
    return node instanceof Node.Call call && call.simple ? call(machine, call, frame) : null;
  }

  private static @Nullable Object call(Machine machine, Node.Call call, Frame frame) {
    Node[] operands = call.operands;
    Object operator =
        call.operator instanceof Node.GlobalRef reference
            ? reference.global.value
            : value(machine, call.operator, frame);
    Intrinsic intrinsic = operator instanceof Primitive p ? machine.globals.intrinsicOf(p) : null;
    if (intrinsic == null || !intrinsic.isPure() || !intrinsic.takes(operands.length)) {
      call.simple = false;
      return null;
    }
    Node last = operands[0];
    Object result = value(machine, last, frame);
    if (result != null) {
      call.see(0, result);
      if (operands.length == 1) {
        return intrinsic.apply(result);
      }
    }
    for (int i = 1; i < operands.length && result != null; i++) {
      last = operands[i];
      Object next = value(machine, last, frame);
      if (result instanceof Long x && next instanceof Long y) {
        result = intrinsic.ofIntegers(x, y);
      } else if (next != null) {
        call.see(i, next);
        result =
            result instanceof Double x && next instanceof Double y
                ? intrinsic.ofFloats(x, y)
                : intrinsic.apply(result, next);
      } else {
        result = null;
      }
    }
    if (result == null && last instanceof Node.Call inner && !inner.simple) {
      call.simple = false;
    }
    return result;
  }
}
