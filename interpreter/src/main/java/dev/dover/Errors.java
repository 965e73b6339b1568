package dev.dover;

import dev.dover.eval.Escape;
import dev.dover.eval.Signals;
import dev.dover.grammar.ReadError;
import dev.dover.grammar.Span;
import dev.dover.runtime.Exit;
import dev.dover.runtime.Failure;
import dev.dover.runtime.LimitReached;
import dev.dover.runtime.RaisedError;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Stop;
import java.util.List;
import java.util.Objects;

/** Translates errors at the border between the host and its scripts, in both directions. */
final class Errors {
  private Errors() {}

  static DoverException of(ReadError error) {
    if (error.kind() != ReadError.Kind.TOO_DEEP) {
      return new SyntaxException(error);
    }
    LimitReached limit =
        new LimitReached(
            LimitReached.Kind.NESTING, Objects.requireNonNull(error.getMessage()), error.hints());
    limit.locate(error.span());
    return new LimitException(limit);
  }

  /** What the host sees of something thrown inside a context. */
  static RuntimeException forHost(Context context, RuntimeException thrown) {
    if (thrown instanceof ScriptError error) {
      return forHost(context, Signals.failure(context.machine, error.toCondition()));
    }
    if (thrown instanceof Failure failure) {
      return failure.condition() instanceof RaisedError raised && raised.error().isSyntactic()
          ? new SyntaxException(failure)
          : new EvalException(failure, new Value(context, failure.condition()));
    }
    if (thrown instanceof LimitReached limit) {
      return new LimitException(limit);
    }
    return thrown instanceof Exit exit ? new ExitException(exit) : thrown;
  }

  /** Runs host code for a script, which sees whatever that throws as an error of its own. */
  static <T> T inHost(Context context, java.util.concurrent.Callable<T> work) {
    try {
      T result = work.call();
      context.machine.budget.rethrowIfReached();
      return result;
    } catch (Exception thrown) {
      context.machine.budget.rethrowIfReached();
      throw forScript(context, thrown);
    }
  }

  private static RuntimeException forScript(Context context, Exception thrown) {
    if (thrown instanceof Escape.Taken || thrown instanceof Stop || thrown instanceof ScriptError) {
      return (RuntimeException) thrown;
    }
    if (thrown instanceof InterruptedException) {
      Thread.currentThread().interrupt();
      return context.machine.budget.reach(LimitReached.Kind.CANCELLED, "interrupted");
    }
    if (!(thrown instanceof DoverException known)) {
      String message = thrown.getMessage();
      String text = message == null ? thrown.getClass().getSimpleName() : message;
      return new ScriptError(text, List.of(), thrown);
    }
    if (known.stop != null && isOwn(context, known) && known.stop.span() != null) {
      return known.stop;
    }
    ScriptError error = new ScriptError(known.getMessage(), known.hints(), known.getCause());
    Span span =
        known.span != null ? known.span : known.position().map(context::spanAt).orElse(null);
    if (span == null) {
      return error;
    }
    return known instanceof SyntaxException
        ? ScriptError.syntax(span, known.getMessage(), known.hints().toArray(new String[0]))
        : error.at(span);
  }

  /** Another context's condition must not get into this one. */
  private static boolean isOwn(Context context, DoverException known) {
    return known instanceof EvalException error
        ? error.condition().filter(value -> value.context == context).isPresent()
        : !(known instanceof SyntaxException);
  }
}
