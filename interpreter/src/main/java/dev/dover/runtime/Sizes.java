package dev.dover.runtime;

/** Logical sizes in bytes: the same on every JVM, and no smaller than a typical JVM's. */
public final class Sizes {
  public static final int OBJECT = 32;

  /** One element, slot or variable, with room for the number that it may hold. */
  public static final int SLOT = 24;

  public static final int PAIR = 2 * SLOT;
  public static final int CHARACTER = 4;

  private Sizes() {}

  public static long ofSlots(long count) {
    return OBJECT + times(count, SLOT);
  }

  public static long ofPairs(long count) {
    return times(count, PAIR);
  }

  public static long ofString(long length) {
    return 2 * OBJECT + times(length, CHARACTER);
  }

  public static long ofBits(long bits) {
    return 2 * OBJECT + bits / Byte.SIZE;
  }

  /** Saturates, so that an absurd request is refused rather than wrapped around. */
  private static long times(long count, int each) {
    return Math.min(count, Long.MAX_VALUE / 1024) * each;
  }
}
