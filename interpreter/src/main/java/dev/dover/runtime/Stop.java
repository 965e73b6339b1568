package dev.dover.runtime;

import dev.dover.grammar.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends a script, and gathers its position and backtrace on the way out to the host. */
@SuppressWarnings("serial") // never serialised
public abstract class Stop extends RuntimeException {
  private final List<String> hints;
  private final Backtrace backtrace = new Backtrace();
  private @Nullable Span span;

  protected Stop(String message, List<String> hints, @Nullable Throwable cause) {
    super(message, cause, false, false);
    this.hints = hints;
  }

  public final List<String> hints() {
    return hints;
  }

  public final Backtrace backtrace() {
    return backtrace;
  }

  public final @Nullable Span span() {
    return span;
  }

  /** Sets the position, unless a closer one is known. */
  public final void locate(Span where) {
    if (span == null) {
      span = where;
    }
  }
}
