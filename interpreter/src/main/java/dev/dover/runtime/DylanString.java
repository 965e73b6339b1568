package dev.dover.runtime;

/** A mutable string of fixed length, one code point to an element. */
public final class DylanString extends DylanObject {
  public final int[] codePoints;

  public DylanString(int[] codePoints) {
    this.codePoints = codePoints;
  }

  /** A fresh string. The caller charges for it. */
  public static DylanString of(String text) {
    int[] codePoints = new int[text.codePointCount(0, text.length())];
    int offset = 0;
    for (int i = 0; i < codePoints.length; i++) {
      codePoints[i] = text.codePointAt(offset);
      offset += Character.charCount(codePoints[i]);
    }
    return new DylanString(codePoints);
  }

  public int length() {
    return codePoints.length;
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.BYTE_STRING;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofString(codePoints.length));
  }

  @Override
  public String toString() {
    return new String(codePoints, 0, codePoints.length);
  }
}
