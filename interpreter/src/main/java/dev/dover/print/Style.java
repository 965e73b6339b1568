package dev.dover.print;

/** The notation in which values are written. */
public enum Style {
  /** {@code (1 #\a b #(2))}. */
  PREFIX("(", " ", "#(", ")"),
  /** {@code #(1, 'a', #"b", #[2])}. */
  INFIX("#(", ", ", "#[", "]");

  final String openList;
  final String separator;
  final String openVector;
  final String closeVector;

  Style(String openList, String separator, String openVector, String closeVector) {
    this.openList = openList;
    this.separator = separator;
    this.openVector = openVector;
    this.closeVector = closeVector;
  }
}
