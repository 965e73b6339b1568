package dev.dover.game;

/** One of the two cities, with all that it owns. */
public enum Side {
  LONDON("London"),
  PARIS("Paris");

  private final String title;

  Side(String title) {
    this.title = title;
  }

  /** The city's name as people write it. */
  public String title() {
    return title;
  }

  /** The other side. */
  public Side opponent() {
    return this == LONDON ? PARIS : LONDON;
  }
}
