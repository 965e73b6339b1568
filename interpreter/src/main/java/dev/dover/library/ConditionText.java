package dev.dover.library;

import dev.dover.eval.Machine;
import dev.dover.library.collections.Methods;
import dev.dover.library.text.ConditionMessage;
import dev.dover.library.text.Output;
import dev.dover.print.Printer;
import dev.dover.print.Style;

/** The message of a condition. */
public final class ConditionText {

  private ConditionText() {}

  /** The message, through any method that a script has given the condition's class. */
  public static String of(Machine m, Object condition) {
    if (Methods.answer(m, "condition-to-string", condition)) {
      return Printer.display(
          m.apply(m.builtin("condition-to-string"), condition), Style.PREFIX, m.budget);
    }
    return printsItself(m, condition)
        ? Output.displayed(m, condition)
        : ConditionMessage.of(m, condition);
  }

  static boolean printsItself(Machine m, Object condition) {
    return Methods.answer(m, "princ", condition) || Methods.answer(m, "print", condition);
  }
}
