package dev.dover.runtime;

/** Only {@code #f} is false. Booleans are always the two canonical objects. */
public final class Truth {
  public static final Object TRUE = true;
  public static final Object FALSE = false;

  private Truth() {}

  public static boolean isTrue(Object value) {
    return value != FALSE;
  }

  public static Object of(boolean fact) {
    return fact ? TRUE : FALSE;
  }
}
