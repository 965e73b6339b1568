package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.runtime.Classes;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Type;
import dev.dover.runtime.Values;

/** The work of the less frequent core forms, once their operands have values. */
final class Forms {
  private Forms() {}

  /** Gives the form's value, or {@link Machine#PENDING}. */
  static Object perform(
      Machine machine, Node node, Frame frame, Object[] operands, Continuation stack, int depth) {
    return switch (node.kind) {
      case CONSTANT -> ((Node.Constant) node).value;
      case CHECK -> Variables.check(machine, (Node.Check) node, operands[0], operands[1]);
      case LAMBDA -> Closure.make(machine, (Node.Lambda) node, frame, operands);
      case GENERATE -> new Generator(machine, (Node.Generate) node, frame);
      case YIELD -> {
        machine.top = Generator.pause(machine, node, frame, null, stack);
        yield machine.returnNext(operands[0]);
      }
      case BLOCK -> block(machine, (Node.Block) node, frame, stack, depth);
      case PROTECT -> {
        machine.top = new Protecting((Node.Protect) node, frame, stack, depth);
        yield machine.evaluateNext(((Node.Protect) node).body, frame, depth);
      }
      case HANDLE -> handle(machine, (Node.Handle) node, frame, operands, stack, depth);
      default -> {
        // A host's variable runs the host's code.
        machine.top = new JavaCall(node, frame, depth, operands, stack);
        yield node instanceof Node.Assign assignment
            ? Variables.assign(machine, assignment, frame, operands)
            : Variables.read(machine, node, frame);
      }
    };
  }

  /** The values of the frame that a {@code bind} makes. */
  static Object[] bound(Machine machine, Node.Bind form, Object[] operands) {
    if (operands.length == 0) {
      return new Object[form.layout.size];
    }
    if (form.layout.size == 1 && !form.rest) {
      operands[0] = Values.first(operands[0]);
      return operands;
    }
    return Arguments.spread(machine, form, operands[0]);
  }

  private static Object block(
      Machine machine, Node.Block form, Frame frame, Continuation stack, int depth) {
    Escape.Point point = new Escape.Point(form, stack, depth);
    machine.budget.note(Sizes.OBJECT);
    Frame inner = new Frame(form.layout, frame, new Object[] {point.escape});
    if (machine.observer != null) {
      machine.observer.frameMade(form, inner, depth);
    }
    machine.top = point;
    return machine.evaluateNext(form.body, inner, depth);
  }

  private static Object handle(
      Machine machine,
      Node.Handle form,
      Frame frame,
      Object[] operands,
      Continuation stack,
      int depth) {
    Type type = Mistakes.requireType(machine, operands[0], form.operands[0]);
    if (!(operands[1] instanceof Procedure)) {
      throw Mistakes.wrongValue(machine, "a handler", operands[1], Classes.FUNCTION);
    }
    Handler handler = new Handler(type, operands[1], operands[2], operands[3]);
    handler.establish(machine);
    machine.top = new Handler.Scope(handler, form.body, stack, depth);
    return machine.evaluateNext(form.body, frame, depth);
  }
}
