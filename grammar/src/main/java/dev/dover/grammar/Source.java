package dev.dover.grammar;

import java.util.Arrays;

/**
 * A named text, with the lines and columns that an editor would show. Immutable.
 *
 * <p>Offsets index {@link #text()}, in which every line ends with {@code \n} however it was saved.
 * Lines and columns count from 1, and a column is one code point.
 */
public final class Source {
  private final String name;
  private final String text;
  private final int[] lineStarts;
  private final int firstLine;

  private Source(String name, String text, int firstLine) {
    this.firstLine = firstLine;
    this.name = name;
    this.text = text;
    this.lineStarts = lineStarts(text);
  }

  /** A source for text that is already decoded. A byte order mark is dropped. */
  public static Source of(String name, String text) {
    return of(name, text, 1);
  }

  /** A source for text that begins at line {@code firstLine} of a longer input. */
  public static Source of(String name, String text, int firstLine) {
    String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
    return new Source(name, unmarked.replace("\r\n", "\n").replace('\r', '\n'), firstLine);
  }

  /** A source for a file as it was saved: UTF-8, UTF-16, or failing those Windows-1252. */
  public static Source decode(String name, byte[] bytes) {
    return of(name, SavedText.decode(bytes));
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, clamp(offset));
    return firstLine + (found >= 0 ? found : -found - 2);
  }

  public int column(int offset) {
    return text.codePointCount(lineStarts[line(offset) - firstLine], clamp(offset)) + 1;
  }

  /** The text of a line without its line end; empty if there is no such line. */
  public String lineText(int line) {
    int index = line - firstLine;
    if (index < 0 || index >= lineStarts.length) {
      return "";
    }
    int end = index + 1 < lineStarts.length ? lineStarts[index + 1] - 1 : text.length();
    return text.substring(lineStarts[index], end);
  }

  @Override
  public String toString() {
    return name;
  }

  private int clamp(int offset) {
    return Math.max(0, Math.min(offset, text.length()));
  }

  private static int[] lineStarts(String text) {
    int[] starts = new int[16];
    int count = 1;
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (count == starts.length) {
        starts = Arrays.copyOf(starts, count * 2);
      }
      starts[count++] = at + 1;
    }
    return Arrays.copyOf(starts, count);
  }
}
