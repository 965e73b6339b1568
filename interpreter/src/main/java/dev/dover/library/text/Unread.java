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

  Unread(String text, boolean continuesFromHost) {
    this.text = text;
    this.continuesFromHost = continuesFromHost;
  }

  /** The next line without its ending, or null at the end of the input. */
  @Nullable String takeLine(Machine m) {
    String line = restOfLine;
    if (line != null) {
      restOfLine = null;
      return line;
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
  }

  @Override
  protected void count(Census census) {
    census.addBytes(
        Sizes.ofString(text.length() + (restOfLine == null ? 0L : restOfLine.length())));
  }
}
