package dev.dover.tools;

import dev.dover.Position;
import dev.dover.grammar.Source;
import dev.dover.grammar.Span;

/** The ends of a span, as the public API gives places. */
final class Positions {
  private Positions() {}

  static Position start(Span span) {
    return at(span.source(), span.start());
  }

  static Position end(Span span) {
    return at(span.source(), span.end());
  }

  private static Position at(Source source, int offset) {
    return new Position(source.name(), source.line(offset), source.column(offset));
  }
}
