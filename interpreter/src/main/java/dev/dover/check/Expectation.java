package dev.dover.check;

import dev.dover.eval.Machine;
import dev.dover.eval.Mistakes;
import dev.dover.eval.Native;
import dev.dover.eval.Primitive;
import dev.dover.eval.Surroundings;
import dev.dover.grammar.Span;
import dev.dover.number.Numbers;
import dev.dover.print.Printer;
import dev.dover.print.Style;
import dev.dover.runtime.Census;
import dev.dover.runtime.DylanString;
import dev.dover.runtime.Failure;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Type;
import dev.dover.runtime.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One {@code check-} form, as a function that judges it and records the outcome. */
public final class Expectation extends Native {
  private static final int NAME_LENGTH = 72;
  private static final int VALUE_LENGTH = 200;

  /** The four forms. */
  public enum Kind {
    EXPECT("check-expect"),
    WITHIN("check-within"),
    RANDOM("check-random"),
    ERROR("check-error");

    public final String form;

    Kind(String form) {
      this.form = form;
    }

    /** What the form calls, with a method of no arguments for each of its operands. */
    public Primitive registrar() {
      return Primitive.internal("(" + form + " #rest operands)", this::register);
    }

    private Object register(Machine m, Object[] operands) {
      Expectation check = new Expectation(this, m.callSite().span(), operands);
      CheckRegistry.of(m).defer(check.name, check.span, check);
      return Values.of();
    }
  }

  private final Kind kind;
  private final Span span;
  private final String name;
  private final Object[] operands;

  private Expectation(Kind kind, Span span, Object[] operands) {
    this.kind = kind;
    this.span = span;
    this.operands = operands;
    String start =
        span.source()
            .text()
            .substring(span.start(), Math.min(span.end(), span.start() + 4 * NAME_LENGTH));
    String line = start.replaceAll("\\s+", " ");
    this.name = line.length() > NAME_LENGTH ? line.substring(0, NAME_LENGTH) + "..." : line;
  }

  @Override
  public String name() {
    return kind.form;
  }

  @Override
  public Object call(Machine m, Object[] none) {
    List<Object> values = new ArrayList<>();
    m.keep(values);
    CheckRegistry.of(m).record(kind == Kind.ERROR ? judgeError(m) : judgeValues(m, values));
    return Values.of();
  }

  private Outcome judgeValues(Machine m, List<Object> values) {
    Random usual = m.surroundings.random;
    long seed = kind == Kind.RANDOM ? usual.nextLong() : 0;
    try {
      for (Object operand : operands) {
        if (kind == Kind.RANDOM) {
          m.surroundings.random = Surroundings.seeded(seed);
        }
        values.add(m.apply(operand));
      }
    } finally {
      m.surroundings.random = usual;
    }
    Object tolerance = kind == Kind.WITHIN ? values.get(2) : null;
    if (tolerance != null && (!Numbers.isNumber(tolerance) || Numbers.sign(tolerance) < 0)) {
      throw new ScriptError(
          "the tolerance must be a number that is 0 or more, not " + m.show(tolerance));
    }
    Likeness.Couple whole = new Likeness.Couple(values.get(0), values.get(1));
    Likeness.Couple part = Likeness.difference(m, whole.actual(), whole.expected(), tolerance);
    return part == null ? Outcome.pass(name, span) : mismatch(m, whole, part, tolerance);
  }

  private Outcome mismatch(
      Machine m, Likeness.Couple whole, Likeness.Couple part, @Nullable Object tolerance) {
    String actual = show(m, whole.actual());
    String expected = show(m, whole.expected());
    List<String> hints = new ArrayList<>();
    if (!part.equals(whole)) {
      hints.add(
          "the first difference is "
              + show(m, part.actual())
              + " in place of "
              + show(m, part.expected()));
    } else if (actual.equals(expected)) {
      hints.add("the two are written alike, but are not =");
    }
    if (tolerance == null && areNearFloats(m, part)) {
      hints.add("floats are rounded at every step, so compare them with check-within");
    }
    String margin = tolerance == null ? "" : ", give or take " + m.show(tolerance);
    return new Outcome(
        name, span, false, "got " + actual + ", but expected " + expected + margin, hints);
  }

  private Outcome judgeError(Machine m) {
    Object wanted = operands.length > 1 ? m.apply(operands[1]) : null;
    if (wanted != null && !(wanted instanceof DylanString || wanted instanceof Type)) {
      throw new ScriptError(
          "check-error takes the error's message or its class, not " + m.show(wanted));
    }
    Object value;
    try {
      value = m.apply(operands[0]);
    } catch (Failure failure) {
      return judgeFailure(m, failure, wanted);
    }
    return Outcome.fail(name, span, "got " + show(m, value) + ", but expected an error");
  }

  private Outcome judgeFailure(Machine m, Failure failure, @Nullable Object wanted) {
    String message = String.valueOf(failure.getMessage());
    String got = "got the error " + m.show(DylanString.of(message)) + ", but expected ";
    if (wanted instanceof Type type && !type.includes(failure.condition())) {
      return Outcome.fail(name, span, got + Mistakes.withArticle(m.show(type)));
    }
    if (wanted instanceof DylanString text && !text.toString().equals(message)) {
      return Outcome.fail(name, span, got + m.show(text));
    }
    return Outcome.pass(name, span);
  }

  private static boolean areNearFloats(Machine m, Likeness.Couple part) {
    if (!Numbers.isNumber(part.actual()) || !Numbers.isNumber(part.expected())) {
      return false;
    }
    double x = Numbers.toDouble(part.actual(), m.budget);
    double y = Numbers.toDouble(part.expected(), m.budget);
    return (part.actual() instanceof Double || part.expected() instanceof Double)
        && Math.abs(x - y) <= 1e-3 * Math.max(1, Math.abs(y));
  }

  /** Goes through scripts' own printing methods, but only for a value that is known to be short. */
  private static String show(Machine m, Object value) {
    Style style = m.surroundings.infix ? Style.INFIX : Style.PREFIX;
    String plain = Printer.brief(value, style, VALUE_LENGTH);
    if (plain.length() >= VALUE_LENGTH) {
      return plain;
    }
    try {
      String own = m.apply(m.builtin("print-to-string"), value).toString();
      return own.length() <= 2 * VALUE_LENGTH ? own : plain;
    } catch (Failure brokenMethod) {
      return plain;
    }
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(operands.length));
    census.add(operands);
  }
}
