package dev.dover.runtime;

/** A name as a value, in lower case. */
public final class Symbol extends Named {
  public Symbol(String name) {
    super(name);
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.SYMBOL;
  }

  @Override
  public String toString() {
    return name();
  }
}
