package dev.dover.grammar;

import java.util.List;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/** Carries ANTLR's tokens to a parser, and back to the source. */
final class Tokens {
  private Tokens() {}

  static TokenStream stream(List<? extends Token> tokens) {
    return new BufferedTokenStream(new ListTokenSource(tokens));
  }

  static Span span(Source source, Token token) {
    return span(source, token, token);
  }

  static Span span(Source source, Token first, Token last) {
    int end = Math.min(last.getStopIndex() + 1, source.text().length());
    return new Span(source, Math.min(first.getStartIndex(), end), end);
  }
}
