package dev.dover;

import dev.dover.grammar.Span;

/**
 * A place in a script.
 *
 * @param file the script's name
 * @param line counted from 1
 * @param column counted from 1, in characters
 */
public record Position(String file, int line, int column) {
  static Position of(Span span) {
    return new Position(span.source().name(), span.line(), span.column());
  }

  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
