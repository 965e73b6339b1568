package dev.dover.game.document;

/** A stored document is not what its reader expects. The message completes "…, because". */
public final class MalformedDocument extends Exception {
  private static final long serialVersionUID = 1;

  private final int line;
  private final int column;

  MalformedDocument(String problem, int line, int column) {
    super(problem);
    this.line = Math.max(1, line);
    this.column = Math.max(1, column);
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }
}
