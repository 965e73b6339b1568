package dev.dover.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The {@code Keyword: value} lines that open an infix source file, and make up a LID file. */
public final class FileHeader {
  /** Without one of these, a first line such as {@code red: == color} is code. */
  private static final Set<String> USUAL_KEYS =
      Set.of("module", "library", "language", "author", "synopsis", "copyright", "version");

  private final Source source;
  private final List<Line> lines = new ArrayList<>();
  private int end;

  /** One line's value; a line that starts with a blank continues the key above it. */
  private record Line(String key, int start, int end) {}

  private FileHeader(Source source, boolean wholeFile) {
    this.source = source;
    String text = source.text();
    String key = "";
    for (int at = afterShebang(text); at < text.length(); at = end) {
      int lineEnd = endOfLine(text, at);
      int colon = colonAfterKey(text, at);
      boolean empty = skipBlanks(at, lineEnd) == lineEnd;
      if (colon >= 0) {
        key = text.substring(at, colon).toLowerCase(Locale.ROOT);
        lines.add(new Line(key, colon + 1, lineEnd));
      } else if (empty || text.startsWith("//", at)) {
        if (empty && !wholeFile && !lines.isEmpty()) {
          return;
        }
      } else if (isBlank(text.charAt(at)) && !lines.isEmpty()) {
        lines.add(new Line(key, at, lineEnd));
      } else if (wholeFile) {
        throw ReadError.malformed(
            new Span(source, at, lineEnd),
            "each line of a LID file is a keyword and its value, as in Files: main",
            "to continue the line above, start this one with a space");
      } else {
        return;
      }
      end = Math.min(lineEnd + 1, text.length());
    }
  }

  /**
   * Reads a LID file, which describes a library and lists its source files.
   *
   * @throws ReadError at a line that is not part of a header
   */
  public static FileHeader ofLid(Source source) {
    return new FileHeader(source, true);
  }

  /** The words given for {@code key}, which is in lower case, in order. */
  public List<Span> words(String key) {
    List<Span> words = new ArrayList<>();
    String text = source.text();
    for (Line line : lines) {
      int at = line.key().equals(key) ? skipBlanks(line.start(), line.end()) : line.end();
      while (at < line.end() && !text.startsWith("//", at)) {
        int start = at;
        while (at < line.end() && !isBlank(text.charAt(at))) {
          at++;
        }
        words.add(new Span(source, start, at));
        at = skipBlanks(at, line.end());
      }
    }
    return words;
  }

  /** Where the code of an infix source begins. */
  static int startOfCode(Source source) {
    FileHeader header = new FileHeader(source, false);
    for (Line line : header.lines) {
      if (USUAL_KEYS.contains(line.key())) {
        return header.end;
      }
    }
    return afterShebang(source.text());
  }

  private int skipBlanks(int from, int to) {
    int at = from;
    while (at < to && isBlank(source.text().charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == 0xA0;
  }

  private static int afterShebang(String text) {
    return text.startsWith("#!") ? endOfLine(text, 0) : 0;
  }

  private static int endOfLine(String text, int from) {
    int newline = text.indexOf('\n', from);
    return newline < 0 ? text.length() : newline;
  }

  private static int colonAfterKey(String text, int start) {
    int at = start;
    while (at < text.length()
        && (Character.isLetterOrDigit(text.charAt(at)) || "-_?".indexOf(text.charAt(at)) >= 0)) {
      at++;
    }
    boolean operator = text.startsWith("::", at) || text.startsWith(":=", at);
    return at > start && text.startsWith(":", at) && !operator ? at : -1;
  }
}
