package dev.dover.cli.repl;

import dev.dover.Notation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Pairs the brackets of text that is still being typed, and so cannot be parsed. It skips strings,
 * characters and comments. Text may be added a line at a time.
 */
final class Brackets {
  private final boolean infix;
  private final StringBuilder text = new StringBuilder();
  private final Deque<Integer> openers = new ArrayDeque<>();
  private final Map<Integer, Integer> partners = new HashMap<>();
  private int position;
  private int commentDepth;
  private boolean inString;
  private boolean curlyString;

  Brackets(Notation notation) {
    infix = notation == Notation.INFIX;
  }

  Brackets add(String lines) {
    text.append(lines);
    while (position < text.length()) {
      position += inString ? scanString() : commentDepth > 0 ? scanComment() : scanCode();
    }
    return this;
  }

  /** Returns how many brackets are open where the next line starts, or 0 inside a string. */
  int depth() {
    return inString ? 0 : openers.size();
  }

  /** Returns the offset of the bracket that pairs with the one at this offset, or -1. */
  int partner(int offset) {
    return partners.getOrDefault(offset, -1);
  }

  // Each scanner returns how many characters it has dealt with.

  private int scanString() {
    char c = text.charAt(position);
    inString = !(c == '"' || (curlyString && isCurlyQuote(c)));
    return c == '\\' ? 2 : 1;
  }

  private int scanComment() {
    if (sees(infix ? "*/" : "|#")) {
      commentDepth--;
      return 2;
    }
    return opensComment() ? 2 : 1;
  }

  private int scanCode() {
    char c = text.charAt(position);
    if (opensComment()) {
      return 2;
    } else if (sees(infix ? "//" : ";")) {
      int end = text.indexOf("\n", position);
      return (end < 0 ? text.length() : end) - position;
    } else if (sees(infix ? "'\\" : "#\\") || (infix && c == '\'')) {
      return infix && sees("'\\") ? 4 : 3;
    } else if (c == '"' || isCurlyQuote(c)) {
      inString = true;
      curlyString = c != '"';
    } else if (c == '(' || c == '[') {
      openers.push(position);
    } else if ((c == ')' || c == ']') && !openers.isEmpty()) {
      int opener = openers.pop();
      partners.put(opener, position);
      partners.put(position, opener);
    }
    return 1;
  }

  private boolean opensComment() {
    boolean opens = sees(infix ? "/*" : "#|");
    if (opens) {
      commentDepth++;
    }
    return opens;
  }

  private boolean sees(String token) {
    int end = position + token.length();
    return end <= text.length() && text.substring(position, end).equals(token);
  }

  private static boolean isCurlyQuote(char c) {
    return c == '“' || c == '”';
  }
}
