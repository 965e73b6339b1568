package dev.dover.cli.league;

import dev.dover.cli.shared.Console;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Rows of text and numbers, for a terminal or a spreadsheet. In both, text stays text. */
final class Table {
  private static final String BYTE_ORDER_MARK = "\ufeff";
  private static final String FORMULA_STARTS = "=+-@";
  private static final Set<Character.UnicodeScript> WIDE =
      Set.of(
          Character.UnicodeScript.HAN,
          Character.UnicodeScript.HANGUL,
          Character.UnicodeScript.HIRAGANA,
          Character.UnicodeScript.KATAKANA);

  private final List<List<?>> rows = new ArrayList<>();

  Table(List<String> headings) {
    rows.add(headings);
  }

  /** Adds a row of strings and numbers, one for each heading. */
  void add(List<?> cells) {
    rows.add(cells);
  }

  /** Prints the rows in columns, with numbers to the right. */
  void print(PrintWriter out) {
    List<?> sample = rows.get(rows.size() - 1);
    int[] widths = new int[sample.size()];
    for (List<?> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], width(oneLine(row.get(column))));
      }
    }
    for (List<?> row : rows) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < widths.length; column++) {
        String text = oneLine(row.get(column));
        String padding = " ".repeat(widths[column] - width(text));
        cells.add(sample.get(column) instanceof Number ? padding + text : text + padding);
      }
      out.println(String.join("  ", cells).stripTrailing());
    }
  }

  /** Excel reads a file as UTF-8 only if it has a byte order mark, so one is there when needed. */
  String toCsv() {
    String csv =
        rows.stream()
            .map(row -> row.stream().map(Table::csvCell).collect(Collectors.joining(",", "", "\n")))
            .collect(Collectors.joining());
    return csv.chars().allMatch(c -> c < 128) ? csv : BYTE_ORDER_MARK + csv;
  }

  static String oneLine(Object cell) {
    return Console.safe(cell.toString()).replaceAll("[\n\t]", " ");
  }

  private static String csvCell(Object cell) {
    if (cell instanceof Number) {
      return cell.toString();
    }
    String text = oneLine(cell);
    // An apostrophe stops a spreadsheet from running the cell as a formula.
    if (!text.isBlank() && FORMULA_STARTS.indexOf(text.strip().charAt(0)) >= 0) {
      text = "'" + text;
    }
    boolean plain = text.chars().noneMatch(c -> c == ',' || c == ';' || c == '"');
    return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
  }

  private static int width(String text) {
    return text.codePoints().map(Table::width).sum();
  }

  private static int width(int character) {
    if (Character.getType(character) == Character.NON_SPACING_MARK) {
      return 0;
    }
    return WIDE.contains(Character.UnicodeScript.of(character)) ? 2 : 1;
  }
}
