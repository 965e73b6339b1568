package dev.dover.library.collections;

import dev.dover.eval.Builtins;
import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Truth;
import org.jspecify.annotations.Nullable;

/** The functions that step a generator. */
final class Generators {
  private Generators() {}

  static void declare(Builtins b) {
    b.topic("Generators");
    b.define(
        "(next (generator <generator>) #key default)",
        "Runs a generator to its next `yield`, and returns what it yields. Reaching its end is an error unless there is a default.",
        "(next (generator (yield 1))) ; => 1",
        (m, a) -> step(m, "next", a[0], Truth.FALSE, a[1]));
    b.define(
        "(send (generator <generator>) value #key default)",
        "Like `next`, and the paused `yield` returns the value. A generator that has not started ignores it.",
        "(bind ((g (generator (yield (* 2 (yield 0)))))) (next g) (send g 21)) ; => 42",
        (m, a) -> step(m, "send", a[0], a[1], a[2]));
  }

  private static Object step(
      Machine m, String name, Object generator, Object sent, @Nullable Object otherwise) {
    return m.callThen(
        Generator.RESUME,
        new Object[] {generator, sent},
        value -> {
          if (value != Generator.DONE) {
            return value;
          }
          if (otherwise == null) {
            throw new ScriptError(
                name + ": the generator has finished, and has no more values",
                name + " takes default: for a generator that may have ended");
          }
          return otherwise;
        });
  }
}
