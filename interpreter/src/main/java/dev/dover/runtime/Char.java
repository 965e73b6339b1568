package dev.dover.runtime;

import org.jspecify.annotations.Nullable;

/** One Unicode character. */
public final class Char extends DylanObject {
  private final int codePoint;

  private Char(int codePoint) {
    this.codePoint = codePoint;
  }

  public static Char of(int codePoint) {
    return new Char(codePoint);
  }

  public int codePoint() {
    return codePoint;
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.CHARACTER;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Char character && character.codePoint == codePoint;
  }

  @Override
  public int hashCode() {
    return codePoint;
  }

  @Override
  protected void count(Census census) {}
}
