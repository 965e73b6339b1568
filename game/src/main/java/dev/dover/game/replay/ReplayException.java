package dev.dover.game.replay;

import java.io.IOException;

/** A file is not a replay that this release can read. The message begins with file and position. */
public final class ReplayException extends IOException {
  private static final long serialVersionUID = 1;

  private final String advice;

  ReplayException(String file, int line, int column, String problem, String advice) {
    super(file + ":" + line + ":" + column + ": " + problem);
    this.advice = advice;
  }

  /** What to do about it. */
  public String advice() {
    return advice;
  }
}
