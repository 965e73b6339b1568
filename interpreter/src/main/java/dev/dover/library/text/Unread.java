package dev.dover.library.text;

import dev.dover.eval.Machine;
import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Sizes;
import org.jspecify.annotations.Nullable;

/**
 * The input that a stream has not given out yet. A string is all there from the start. The host's
 * input arrives a line at a time, and each of its lines ends with one newline.
 */
final class Unread extends HeapObject {
  private final boolean continuesFromHost;
  private String text;
  private int position;

  /** Where the ending of the line that was taken last starts, or would. */
  private int endOfLine;

  Unread(String text, boolean continuesFromHost) {
    this.text = text;
    this.continuesFromHost = continuesFromHost;
  }

  /** The next line without its ending, or null at the end of the input. */
  @Nullable String takeLine(Machine m) {
    if (isAtEnd(m)) {
      return null;
    }
    int start = position;
    int newline = text.indexOf('\n', start);
    int end = newline < 0 ? text.length() : newline;
    m.charge((end - start) / 32);
    position = newline < 0 ? end : end + 1;
    endOfLine = end > start && text.charAt(end - 1) == '\r' ? end - 1 : end;
    return text.substring(start, endOfLine);
  }

  /** Whether the line that was taken last had an ending. */
  boolean lineEnded() {
    return endOfLine < position;
  }

  /** Returns the unused end of the line that was taken last. */
  void putBack(String rest) {
    position = Math.max(0, endOfLine - rest.length());
  }

  boolean isAtEnd(Machine m) {
    String line = continuesFromHost && position == text.length() ? m.readLine() : null;
    if (line != null) {
      text = line + "\n";
      position = 0;
    }
    return position == text.length();
  }

  /** The next code point, or -1 at the end of the input. */
  int peek(Machine m) {
    return isAtEnd(m) ? -1 : text.codePointAt(position);
  }

  /** Like {@link #peek}, and moves on. */
  int takeCharacter(Machine m) {
    int c = peek(m);
    position += c < 0 ? 0 : Character.charCount(c);
    return c;
  }

  /** All that has arrived and is still unread. */
  String takeAvailable(Machine m) {
    m.charge(1 + (text.length() - position) / 32);
    String rest = text.substring(position);
    position = text.length();
    return rest;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofString(text.length()));
  }
}
