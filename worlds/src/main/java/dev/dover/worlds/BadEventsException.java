package dev.dover.worlds;

/** A file of events cannot be used. The message is a whole report, ready to show to its author. */
public final class BadEventsException extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadEventsException(String report) {
    super(report);
  }
}
