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
}
