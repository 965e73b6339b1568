package dev.dover.library.numeric;

import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.number.Numbers;
import dev.dover.runtime.Char;
import dev.dover.runtime.DylanString;
import dev.dover.runtime.Truth;
import java.util.Arrays;

/** {@code <} and its kin. All of them follow the methods that a script adds to {@code <}. */
final class Ordering {
  private Ordering() {}

  /** One of the four comparisons, in terms of {@code <}. */
  private enum Relation {
    LESS("<", false, false),
    GREATER(">", true, false),
    AT_MOST("<=", true, true),
    AT_LEAST(">=", false, true);

    final String name;
    final boolean swapped;
    final boolean negated;

    Relation(String name, boolean swapped, boolean negated) {
      this.name = name;
      this.swapped = swapped;
      this.negated = negated;
    }

    Object call(Machine m, Object[] a) {
      return a.length == 2 ? between(m, a[0], a[1]) : along(m, a, 1);
    }

    private Object between(Machine m, Object x, Object y) {
      if (this == LESS || !needsMethods(m, x, y)) {
        int order = compare(m, name, x, y);
        boolean less = order == (swapped ? 1 : -1);
        return Truth.of(order != Numbers.UNORDERED && less != negated);
      }
      return m.callThen(
          m.builtin("<"),
          swapped ? new Object[] {y, x} : new Object[] {x, y},
          less -> Truth.of(Truth.isTrue(less) != negated));
    }

    private Object along(Machine m, Object[] a, int next) {
      if (next == a.length) {
        return Truth.TRUE;
      }
      return m.callThen(
          m.builtin(name),
          new Object[] {a[next - 1], a[next]},
          holds -> Truth.isTrue(holds) ? along(m, a, next + 1) : Truth.FALSE);
    }
  }

  static void declare(Builtins b) {
    b.define(
        "(< a b #rest more)",
        "Whether each value is less than the next. It orders numbers, characters and strings. A"
            + " method for two objects of your own also serves `>`, `<=`, `>=`, `min`, `max` and"
            + " `sort`.",
        "(< 1 3/2 2.0) ; => #t",
        Relation.LESS::call);
    b.alias("<", "binary<");
    b.define(
        "(> a b #rest more)",
        "Whether each value is greater than the next.",
        "(> \"pear\" \"apple\") ; => #t",
        Relation.GREATER::call);
    b.define(
        "(<= a b #rest more)",
        "Whether no value is greater than the next.",
        "(<= 0 7 7) ; => #t",
        Relation.AT_MOST::call);
    b.define(
        "(>= a b #rest more)",
        "Whether no value is less than the next.",
        "(>= #\\a #\\b) ; => #f",
        Relation.AT_LEAST::call);
    b.define(
        "(min value #rest more)",
        "The least of the values, by `<`.",
        "(min 3 1/2 2.0) ; => 1/2",
        (m, a) -> extreme(m, a, false, a[0], 1));
    b.define(
        "(max value #rest more)",
        "The greatest of the values, by `<`. For a list, write `(apply max items)`.",
        "(max 3 1/2 2.0) ; => 3",
        (m, a) -> extreme(m, a, true, a[0], 1));
  }

  private static Object extreme(Machine m, Object[] a, boolean greatest, Object start, int from) {
    Object best = start;
    for (int i = from; i < a.length; i++) {
      Object held = best;
      Object rival = a[i];
      if (needsMethods(m, held, rival)) {
        int next = i + 1;
        return m.callThen(
            m.builtin("<"),
            greatest ? new Object[] {held, rival} : new Object[] {rival, held},
            wins -> extreme(m, a, greatest, Truth.isTrue(wins) ? rival : held, next));
      }
      if (compare(m, greatest ? "max" : "min", held, rival) == (greatest ? -1 : 1)) {
        best = rival;
      }
    }
    return best;
  }

  private static boolean needsMethods(Machine m, Object x, Object y) {
    return !(Numbers.isNumber(x) && Numbers.isNumber(y)) && m.extension("<") != null;
  }

  private static int compare(Machine m, String operator, Object x, Object y) {
    if (Numbers.isNumber(x) && Numbers.isNumber(y)) {
      return Numbers.compare(x, y, m.budget);
    }
    if (x instanceof Char c && y instanceof Char d) {
      return Integer.signum(c.codePoint() - d.codePoint());
    }
    if (x instanceof DylanString s && y instanceof DylanString t) {
      m.charge(Math.min(s.length(), t.length()) / 32);
      return Integer.signum(Arrays.compare(s.codePoints, t.codePoints));
    }
    throw Operands.unordered(m, operator, x, y);
  }
}
