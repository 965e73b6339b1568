package dev.dover.eval;

import dev.dover.core.Code;
import dev.dover.core.Node;
import dev.dover.core.Repeated;
import dev.dover.runtime.Budget;
import org.jspecify.annotations.Nullable;

/**
 * A quicker way through the usual cases, which uses the Java stack instead of the control stack.
 * Where it cannot go on it stops, and says here what the evaluator's state would be by then. Its
 * ways of stopping all give null.
 */
public abstract class Shortcuts {
  public final Machine machine;
  public final Budget budget;

  // The ends of the entries that a stop has added so far.
  private @Nullable Continuation innermost;
  private @Nullable Continuation outermost;

  /** The number of calls in progress at the form in hand. */
  protected int depth;

  protected Shortcuts(Machine machine) {
    this.machine = machine;
    this.budget = machine.budget;
  }

  /**
   * Gives a form's value, or stops. It must not fail, reach a limit or call out to Java.
   *
   * @param below the depth of whatever waits for the value
   */
  protected abstract @Nullable Object evaluate(Node node, Frame frame, int below);

  /** Gives the form's value, or {@link Machine#PENDING}. */
  final Object run(Node node, Frame frame, Continuation stack, int formDepth) {
    depth = formDepth;
    try {
      Object value = evaluate(node, frame, stack.depth);
      if (value != null) {
        return value;
      }
      if (outermost != null) {
        outermost.next = stack;
      }
      machine.top = innermost == null ? stack : innermost;
      return Machine.PENDING;
    } finally {
      innermost = null;
      outermost = null;
    }
  }

  /** Like {@link #run}, for a built-in's callback; or null, with nothing done. */
  final @Nullable Object callBack(JavaCall call, Object function, Object[] arguments) {
    if (!machine.mayShortcut()
        || !(function instanceof Closure closure && closure.fits(arguments))
        || call.depth >= machine.maxDepth
        || budget.fuel <= closure.code.cost
        || !begin(closure.code)) {
      return null;
    }
    budget.fuel--;
    Code code = closure.code;
    return run(code.body, new Frame(code.layout, closure.frame, arguments), call, call.depth + 1);
  }

  /** Pays for a run of a body, unless a poll is due or the compiler may want it. */
  public final boolean begin(Repeated code) {
    CompiledCalls compiled = machine.compiled;
    if (budget.fuel < code.cost || (compiled != null && compiled.isHot(code))) {
      return false;
    }
    budget.fuel -= code.cost;
    return true;
  }

  /** Stops, for the evaluator to take a form from its start. */
  public final @Nullable Object leave(Node node, Frame frame) {
    machine.evaluateNext(node, frame, depth);
    return null;
  }

  /** Stops, for the evaluator to do a form's own work with these operands. */
  public final @Nullable Object redo(
      Node node, Frame frame, @Nullable Object function, Object[] values) {
    if (function != null && !((Node.Call) node).givesFirstArgument) {
      machine.callNext(node, frame, depth, function, values);
      return null;
    }
    if (values.length == 0) {
      return leave(node, frame);
    }
    machine.returnNext(values[values.length - 1]);
    return await(node, frame, values.length - 1, function, values);
  }

  /** Passes a stop on, through a form that waits for its operator (index -1) or an operand. */
  public final @Nullable Object await(
      Node node, Frame frame, int index, @Nullable Object function, Object[] values) {
    Continuation entry = new Waiting(node, frame, index, function, values, machine.top, depth);
    if (outermost == null) {
      innermost = entry;
    } else {
      outermost.next = entry;
    }
    outermost = entry;
    return null;
  }
}
