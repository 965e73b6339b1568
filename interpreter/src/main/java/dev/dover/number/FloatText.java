package dev.dover.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Writes a double with the fewest digits that read back as the same double. {@link Double#toString}
 * cannot be used, because its digits changed between JDK 17 and 19.
 */
public final class FloatText {
  /** Decimals this short are all different doubles, so rounding to it finds any shorter one. */
  private static final int ALWAYS_DISTINCT_DIGITS = 15;

  private static final int LEAST_PLAIN_EXPONENT = -6;
  private static final int GREATEST_PLAIN_EXPONENT = 20;

  private FloatText() {}

  /** The text of a double, which always has a point: {@code 2.0}, {@code 0.01}, {@code 1.5e30}. */
  public static String of(double x) {
    if (!Double.isFinite(x)) {
      return Double.isNaN(x) ? "#<not-a-number>" : x > 0 ? "#<infinity>" : "#<-infinity>";
    }
    String sign = Math.copySign(1, x) < 0 ? "-" : "";
    BigDecimal decimal = shortest(Math.abs(x));
    int exponent = decimal.precision() - decimal.scale() - 1;
    if (LEAST_PLAIN_EXPONENT <= exponent && exponent <= GREATEST_PLAIN_EXPONENT) {
      return sign + withPoint(decimal);
    }
    return sign + withPoint(decimal.scaleByPowerOfTen(-exponent)) + "e" + exponent;
  }

  /** Of the shortest decimals that round to a finite {@code x}, the nearest to it. */
  static BigDecimal shortest(double x) {
    BigDecimal exact = new BigDecimal(x);
    for (int digits = Math.abs(x) < Double.MIN_NORMAL ? 1 : ALWAYS_DISTINCT_DIGITS; ; digits++) {
      BigDecimal nearest = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (readsAs(nearest, x)) {
        return nearest.stripTrailingZeros();
      }
      // Above a power of two the doubles are twice as far apart, so a farther decimal may do.
      BigDecimal above = exact.round(new MathContext(digits, RoundingMode.UP));
      if (readsAs(above, x)) {
        return above.stripTrailingZeros();
      }
    }
  }

  private static boolean readsAs(BigDecimal decimal, double x) {
    return Double.parseDouble(decimal.toString()) == x;
  }

  private static String withPoint(BigDecimal decimal) {
    return decimal.scale() > 0 ? decimal.toPlainString() : decimal.toPlainString() + ".0";
  }
}
