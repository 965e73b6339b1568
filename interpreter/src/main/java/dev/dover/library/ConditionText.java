package dev.dover.library;

import dev.dover.collection.Work;
import dev.dover.eval.Machine;
import dev.dover.eval.Mistakes;
import dev.dover.library.collections.Contents;
import dev.dover.library.collections.Methods;
import dev.dover.library.text.Output;
import dev.dover.print.Format;
import dev.dover.print.Printer;
import dev.dover.print.Style;
import dev.dover.runtime.DylanString;
import dev.dover.runtime.Instance;
import dev.dover.runtime.RaisedError;
import dev.dover.runtime.Slot;
import dev.dover.runtime.Type;
import java.util.List;
import java.util.StringJoiner;

/** The message of a condition. */
public final class ConditionText {
  private static final int MOST_SLOTS = 6;

  private ConditionText() {}

  /** The message, through any method that a script has given the condition's class. */
  public static String of(Machine m, Object condition) {
    if (Methods.answer(m, "condition-to-string", condition)) {
      return Printer.display(
          m.apply(m.builtin("condition-to-string"), condition), style(m), m.budget);
    }
    return printsItself(m, condition) ? Output.displayed(m, condition) : plain(m, condition);
  }

  static boolean printsItself(Machine m, Object condition) {
    return Methods.answer(m, "princ", condition) || Methods.answer(m, "print", condition);
  }

  /** The message that a condition has without any script's help. */
  static String plain(Machine m, Object condition) {
    if (condition instanceof RaisedError raised) {
      return raised.error().message();
    }
    if (!(condition instanceof Instance instance)) {
      return m.show(condition);
    }
    if (instance.get("condition-format-string") instanceof DylanString control) {
      Object given = instance.get("condition-format-arguments");
      Object[] values = given == null ? null : Contents.ofBuiltIn(m, "format-arguments:", given);
      Work.charge(control.length(), m.budget);
      return Format.plain(
          control.toString(), values == null ? new Object[0] : values, style(m), m.budget);
    }
    Object value = instance.get("type-error-value");
    if (value != null && instance.get("type-error-expected-type") instanceof Type type) {
      return m.show(value) + " is not " + Mistakes.withArticle(type.describe(m::show));
    }
    return instance.dylanClass().name() + slots(m, instance);
  }

  private static String slots(Machine m, Instance instance) {
    StringJoiner text = new StringJoiner(", ", " (", ")").setEmptyValue("");
    List<Slot> slots = instance.shape.slots();
    for (int i = 0; i < Math.min(slots.size(), MOST_SLOTS); i++) {
      Object value = instance.get(i);
      String name = slots.get(i).name();
      if (value != null
          && !name.equals("restart-condition")
          && !name.equals("condition-format-arguments")) {
        text.add(name + ": " + m.show(value));
      }
    }
    return text.toString();
  }

  private static Style style(Machine m) {
    return m.surroundings.infix ? Style.INFIX : Style.PREFIX;
  }
}
