package dev.dover;

import dev.dover.runtime.Exit;

/** A script called {@code exit-application}. The JVM, of course, goes on. */
@SuppressWarnings("serial") // as for its superclass
public final class ExitException extends DoverException {
  private final int status;

  ExitException(Exit exit) {
    super(exit);
    this.status = exit.status();
  }

  /** The status that the script gave. */
  public int status() {
    return status;
  }
}
