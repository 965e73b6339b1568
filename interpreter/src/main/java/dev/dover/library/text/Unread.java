package dev.dover.library.text;

import dev.dover.eval.Machine;
import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Sizes;
import org.jspecify.annotations.Nullable;

/** The input that a stream has not given out yet, which it hands over a line at a time. */
final class Unread extends HeapObject {
  private final String text;
  private final boolean continuesFromHost;
  private int position;
  private @Nullable String restOfLine;

  /** How much of {@link #restOfLine} has been taken a character at a time. */
  private int taken;

  Unread(String text, boolean continuesFromHost) {
    this.text = text;
    this.continuesFromHost = continuesFromHost;
  }

  /** The next line without its ending, or null at the end of the input. */
  @Nullable String takeLine(Machine m) {
    String line = restOfLine;
    if (line != null) {
      restOfLine = null;
      return line.substring(taken);
    }
    if (position >= text.length()) {
      return continuesFromHost ? m.readLine() : null;
    }
    int newline = text.indexOf('\n', position);
    int end = newline < 0 ? text.length() : newline;
    m.charge((end - position) / 32);
    line = text.substring(position, end);
    position = end + 1;
    return line.endsWith("\r") ? line.substring(0, line.length() - 1) : line;
  }

  /** Returns the unused end of the line that was taken last. */
  void putBack(String rest) {
    restOfLine = rest;
    taken = 0;
  }

  boolean isAtEnd(Machine m) {
    String line = restOfLine == null ? takeLine(m) : null;
    if (line != null) {
      putBack(line);
    }
    return restOfLine == null;
  }

  /** The next code point, or -1 at the end of the input. Every line ends with one newline. */
  int takeCharacter(Machine m) {
    String line = isAtEnd(m) ? null : restOfLine;
    if (line == null || taken == line.length()) {
      restOfLine = null;
      return line == null ? -1 : '\n';
    }
    int c = line.codePointAt(taken);
    taken += Character.charCount(c);
    return c;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(
        Sizes.ofString(text.length() + (restOfLine == null ? 0L : restOfLine.length())));
  }
}
