package dev.dover.game;

import java.util.Locale;

/**
 * A player's error, illegal order or spent budget.
 *
 * @param line counted from 1, or 0 when no line of the file is to blame
 * @param message one sentence, without the position
 * @param report the whole text, which begins with the position and may show the source line
 */
public record Fault(
    double day, Side side, String file, int line, int column, String message, String report) {

  /** The file, with the line and column if there are any. */
  public String place() {
    return line == 0 ? file : file + ":" + line + ":" + column;
  }

  /** Whose fault it was and when, as a line to put below the report. */
  public String blame() {
    return String.format(Locale.ROOT, "a fault by %s on day %.1f", side.title(), day);
  }
}
