package dev.dover.runtime;

/** A name written with a colon after it. The name is held without the colon. */
public final class Keyword extends Named {
  public Keyword(String name) {
    super(name);
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.KEYWORD;
  }

  @Override
  public String toString() {
    return name() + ":";
  }
}
