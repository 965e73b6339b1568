package dev.dover;

import dev.dover.runtime.Failure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A script signalled an error that it did not handle. If host code threw, that exception is the
 * cause.
 */
@SuppressWarnings("serial") // as for its superclass
public final class EvalException extends DoverException {
  private final @Nullable Value condition;

  /** An error for host code to throw. The script sees it at the call, and can handle it. */
  public EvalException(String message, String... hints) {
    super(message, List.of(hints), null, null);
    this.condition = null;
  }

  /** An error that blames a given place in a script. */
  public EvalException(Position at, String message, String... hints) {
    super(message, List.of(hints), null, at);
    this.condition = null;
  }

  EvalException(Failure failure, Value condition) {
    super(failure);
    this.condition = condition;
  }

  /** The condition that was signalled. */
  public Optional<Value> condition() {
    return Optional.ofNullable(condition);
  }
}
