package dev.dover.grammar;

import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/** Replaces ANTLR's messages and recovery: the first mismatch ends the parse, in our own words. */
abstract class StopAtFirstError extends DefaultErrorStrategy {
  abstract ReadError explain(Parser parser, RecognitionException mismatch);

  @Override
  public final void reportError(Parser parser, RecognitionException mismatch) {
    throw explain(parser, mismatch);
  }

  @Override
  public final Token recoverInline(Parser parser) {
    throw explain(parser, new InputMismatchException(parser));
  }

  @Override
  public final void sync(Parser parser) {
    // Looking ahead at every loop only serves recovery.
  }
}
