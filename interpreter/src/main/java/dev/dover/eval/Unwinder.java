package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.core.Routine;
import dev.dover.runtime.LimitReached;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Stop;
import java.util.List;

/** What the evaluator does when Java throws: signal an error, or pop the control stack. */
public final class Unwinder {
  /** Wording an error takes far longer than a call. */
  private static final int STEPS_PER_ERROR = 24;

  private Unwinder() {}

  /** Deals with a throw from the evaluation of a form, and says how to go on, or throws. */
  static Object recover(
      Machine machine, Throwable thrown, Node node, Frame frame, int depth, Continuation stack) {
    if (thrown instanceof ScriptError error) {
      machine.top = stack;
      machine.budget.fuel -= STEPS_PER_ERROR;
      machine.budget.note(Sizes.ofString(error.message().length() + 200L * error.hints().size()));
      return machine.callNext(node, frame, depth, Signals.RAISE, error.toCondition());
    }
    RuntimeException cause = asStop(machine, thrown);
    stopAt(cause, node, depth);
    return unwind(machine, cause, stack);
  }

  /** Pops the stack until something takes control, or throws at the start of this run. */
  static Object unwind(Machine machine, RuntimeException cause, Continuation stack) {
    Continuation entry = stack;
    while (!(entry instanceof Halt)) {
      Continuation below = entry.next;
      machine.top = below;
      Object outcome = entry.abandon(machine, cause);
      if (outcome != null) {
        return outcome;
      }
      entry = below;
    }
    machine.top = entry;
    throw new Leaving(cause);
  }

  /** Notes the form that was being evaluated when a script stopped. */
  public static void stopAt(RuntimeException cause, Node node, int depth) {
    Routine routine = node.place.routine();
    if (cause instanceof Stop stop && !routine.hidden() && stop.backtrace().isUnstarted()) {
      stop.locate(node.span());
      stop.backtrace().start(depth, routine.name(), routine.span());
    } else {
      passThrough(cause, node, depth);
    }
  }

  /** Notes a form whose value was awaited when a script stopped. */
  public static void passThrough(RuntimeException cause, Node node, int depth) {
    Routine routine = node.place.routine();
    if (cause instanceof Stop stop && !routine.hidden()) {
      stop.locate(node.span());
      stop.backtrace().add(depth, routine.name(), node.span());
    }
  }

  /** Whatever goes wrong in Java, the host sees only a script that stopped. */
  public static RuntimeException asStop(Machine machine, Throwable thrown) {
    if (thrown instanceof Stop || thrown instanceof Escape.Taken) {
      return (RuntimeException) thrown;
    }
    if (thrown instanceof StackOverflowError) {
      return machine.budget.reach(
          LimitReached.Kind.DEPTH, "the depth limit of the Java stack was reached");
    }
    if (thrown instanceof OutOfMemoryError) {
      return machine.budget.reach(
          LimitReached.Kind.MEMORY, "the memory limit of the Java heap was reached");
    }
    ScriptError fault =
        new ScriptError(
            "internal error (" + thrown.getClass().getSimpleName() + ")",
            List.of("this is a fault in Dover, not in your program; please report it"),
            thrown);
    return Signals.failure(machine, fault.toCondition());
  }

  /** Says that the stack is unwound to the start of this run, and the cause must go on to Java. */
  @SuppressWarnings("serial") // never serialised
  static final class Leaving extends RuntimeException {
    final RuntimeException reason;

    Leaving(RuntimeException reason) {
      super(null, null, false, false);
      this.reason = reason;
    }
  }
}
