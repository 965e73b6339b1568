package dev.dover.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error that was signalled and that no handler took. Clean-ups run as it passes. */
@SuppressWarnings("serial") // never serialised
public final class Failure extends Stop {
  private final Object condition;

  public Failure(Object condition, String message, List<String> hints, @Nullable Throwable cause) {
    super(message, hints, cause);
    this.condition = condition;
  }

  public Object condition() {
    return condition;
  }
}
