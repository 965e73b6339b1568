package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.grammar.Span;
import java.util.Set;

/** Guesses what was meant by prefix parentheses that do not start with a function. */
final class CallHabits {
  private static final Set<String> OPERATORS =
      Set.of("+", "-", "*", "/", "<", ">", "<=", ">=", "=", "/=");

  private CallHabits() {}

  static String hint(Node site) {
    if (site instanceof Node.Call call && call.place.written()) {
      if (call.operands.length > 1
          && call.operands[0] instanceof Node.GlobalRef second
          && OPERATORS.contains(second.global.name)) {
        return "the operator comes first, as in (" + second.global.name + " a b)";
      }
      if (followsAName(call.span())) {
        return "the function's name goes inside the parentheses: (f x), not f(x)";
      }
      if (call.operands.length == 0 && !(call.operator instanceof Node.Constant)) {
        return "parentheses always mean a call, so there may be one pair too many here";
      }
    }
    return "the first thing in parentheses is called; for a list, write (list ...) or '(...)";
  }

  private static boolean followsAName(Span form) {
    return form.start() > 0
        && Character.isLetterOrDigit(form.source().text().charAt(form.start() - 1));
  }
}
