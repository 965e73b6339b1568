package dev.dover.eval;

import dev.dover.runtime.Budget;
import dev.dover.runtime.Values;
import org.jspecify.annotations.Nullable;

/** A function that the running built-in calls again and again, each time for one step. */
public final class Callback {
  private final Machine machine;
  private final Budget budget;
  private final JavaCall caller;
  private final Object function;
  private final Machine.Resumer later;

  // The way into compiled code, which holds for as long as the built-in has not had to return.
  private @Nullable CompiledBody body;
  private long state;

  public Callback(Machine machine, Object function, Machine.Resumer later) {
    this.machine = machine;
    this.budget = machine.budget;
    this.caller = machine.runningCall();
    this.function = function;
    this.later = later;
  }

  /**
   * Gives the function's first value if that can be had at once. Otherwise it gives {@link
   * Machine#PENDING}, which the built-in must return, and the value goes to the resumer.
   */
  public Object call(Object... arguments) {
    Object result = body == null ? null : callAgain(body, arguments);
    if (result == null) {
      result = callAfresh(arguments);
    }
    if (result != Machine.PENDING) {
      return Values.first(result);
    }
    body = null;
    return result;
  }

  private @Nullable Object callAgain(CompiledBody known, Object[] arguments) {
    Closure closure = (Closure) function;
    CompiledCalls compiled = machine.compiled;
    int cost = 1 + closure.code.cost;
    if (compiled == null
        || closure.code.compiled != known
        || !closure.fits(arguments)
        || !budget.tryCharge(cost)) {
      return null;
    }
    Object result = compiled.enterAgain(known, closure.frame, arguments, state);
    if (result == null) {
      budget.fuel += cost;
    } else if (result == Machine.PENDING) {
      caller.resumer = later;
    }
    return result;
  }

  private Object callAfresh(Object[] arguments) {
    Object result = machine.onTheSpot(function, arguments);
    if (result != null) {
      machine.charge(1);
      return result;
    }
    CompiledCalls compiled = machine.compiled;
    if (compiled != null
        && machine.observer == null
        && function instanceof Closure closure
        && closure.code.compiled instanceof CompiledBody current
        && (state = compiled.stateFor(current, caller.depth + 1)) < 0) {
      body = current;
      result = callAgain(current, arguments);
    } else if (machine.shortcuts != null) {
      result = machine.shortcuts.callBack(caller, function, arguments);
      if (result == Machine.PENDING) {
        caller.resumer = later;
      }
    }
    return result != null ? result : machine.callThen(function, arguments, later);
  }
}
