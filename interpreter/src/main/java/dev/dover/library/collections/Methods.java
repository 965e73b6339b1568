package dev.dover.library.collections;

import dev.dover.dispatch.Generic;
import dev.dover.eval.Machine;
import dev.dover.runtime.Keyword;

/** Reaches the methods that scripts and hosts have added to built-ins. */
public final class Methods {
  static final Keyword DEFAULT = new Keyword("default");

  private Methods() {}

  /** Whether a call of the built-in would run an added method. */
  public static boolean answer(Machine m, String name, Object... arguments) {
    Generic extension = m.extension(name);
    return extension != null
        && extension.arity == arguments.length
        && !m.builtin(name).equals(extension.dispatch(arguments).method);
  }

  /** Calls a built-in, with its added methods, and then goes on. */
  static Object call(Machine m, String name, Machine.Resumer then, Object... arguments) {
    return m.callThen(m.builtin(name), arguments, then);
  }

  /** The value of a call if it can be had at once; or else PENDING, for the built-in to return. */
  static Object quickly(Machine m, Object function, Object[] arguments, Machine.Resumer later) {
    Object value = m.onTheSpot(function, arguments);
    if (value == null) {
      return m.callNow(function, arguments, later);
    }
    m.charge(1);
    return value;
  }
}
