package dev.dover.runtime;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A fraction in lowest terms, whose denominator is greater than 1. */
public final class Ratio extends DylanObject {
  private final BigInteger numerator;
  private final BigInteger denominator;

  public Ratio(BigInteger numerator, BigInteger denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  /** The quotient in its simplest representation. The denominator must not be zero. */
  public static Object reduce(BigInteger numerator, BigInteger denominator) {
    BigInteger divisor = numerator.gcd(denominator);
    if (denominator.signum() < 0) {
      divisor = divisor.negate();
    }
    BigInteger top = numerator.divide(divisor);
    BigInteger bottom = denominator.divide(divisor);
    if (!bottom.equals(BigInteger.ONE)) {
      return new Ratio(top, bottom);
    }
    return top.bitLength() < Long.SIZE ? (Object) top.longValue() : top;
  }

  public BigInteger numerator() {
    return numerator;
  }

  public BigInteger denominator() {
    return denominator;
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.RATIO;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ratio ratio
        && numerator.equals(ratio.numerator)
        && denominator.equals(ratio.denominator);
  }

  @Override
  public int hashCode() {
    return 31 * numerator.hashCode() + denominator.hashCode();
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.OBJECT);
    census.add(numerator);
    census.add(denominator);
  }
}
