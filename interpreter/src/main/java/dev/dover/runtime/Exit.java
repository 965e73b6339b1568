package dev.dover.runtime;

import java.util.List;

/** The script asked to end the whole program with a status. */
@SuppressWarnings("serial") // never serialised
public final class Exit extends Stop {
  private final int status;

  public Exit(int status) {
    super("the script exited with status " + status, List.of(), null);
    this.status = status;
  }

  public int status() {
    return status;
  }
}
