package dev.dover;

import dev.dover.grammar.ReadError;
import dev.dover.runtime.Failure;
import java.util.Objects;

/** A script is not written as the language requires. */
@SuppressWarnings("serial") // as for its superclass
public final class SyntaxException extends DoverException {
  private final boolean incomplete;

  SyntaxException(ReadError error) {
    super(Objects.requireNonNull(error.getMessage()), error.hints(), error.span(), null);
    this.incomplete = error.kind() == ReadError.Kind.INCOMPLETE;
  }

  SyntaxException(Failure failure) {
    super(failure);
    this.incomplete = false;
  }

  /** Whether more text could mend it, as when a bracket is still open. */
  public boolean isIncomplete() {
    return incomplete;
  }
}
