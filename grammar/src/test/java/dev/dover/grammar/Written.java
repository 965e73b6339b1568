package dev.dover.grammar;

import java.util.List;
import java.util.stream.Collectors;

/** Writes syntax trees in prefix notation, so that tests can compare them as text. */
final class Written {
  private Written() {}

  static String all(List<Syntax> forms) {
    return forms.stream().map(Written::one).collect(Collectors.joining(" "));
  }

  static String one(Syntax form) {
    if (form instanceof Syntax.Name name) {
      return name.name();
    }
    if (form instanceof Syntax.Keyword keyword) {
      return keyword.name() + ":";
    }
    if (form instanceof Syntax.Fraction fraction) {
      return fraction.numerator() + "/" + fraction.denominator();
    }
    if (form instanceof Syntax.Char character) {
      return "#\\x" + Integer.toHexString(character.codePoint());
    }
    if (form instanceof Syntax.Group group) {
      Syntax tail = group.tail();
      return "(" + all(group.items()) + (tail == null ? "" : " . " + one(tail)) + ")";
    }
    if (form instanceof Syntax.Vector vector) {
      return "#(" + all(vector.items()) + ")";
    }
    Object value = ((Syntax.Constant) form).value();
    if (value instanceof Boolean truth) {
      return truth ? "#t" : "#f";
    }
    return value instanceof String text ? '"' + text + '"' : value.toString();
  }
}
