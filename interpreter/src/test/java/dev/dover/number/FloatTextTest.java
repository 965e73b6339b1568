package dev.dover.number;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FloatTextTest {
  @Test
  void writesTheDigitsThatJdk17GetsWrong() {
    assertThat(FloatText.of(Double.parseDouble("2e23"))).isEqualTo("2.0e23");
    assertThat(FloatText.of(Double.parseDouble("2.82879384806159e17")))
        .isEqualTo("282879384806159000.0");
    assertThat(FloatText.of(Double.MIN_VALUE)).isEqualTo("5.0e-324");
    assertThat(FloatText.of(Double.MAX_VALUE)).isEqualTo("1.7976931348623157e308");
  }

  @Test
  void powersOfTwoAreShortestDespiteTheirUnevenNeighbours() {
    for (int exponent = -1074; exponent <= 1023; exponent++) {
      assertShortest(Math.scalb(1.0, exponent));
    }
  }

  @Test
  void randomDoublesAreShortestAndConvertExactly() {
    Random random = new Random(5);
    for (int i = 0; i < 2000; i++) {
      double x = Double.longBitsToDouble(random.nextLong());
      if (Double.isFinite(x)) {
        assertShortest(x);
        Object exact = Numbers.toExact(x, Budgets.unlimited());
        assertThat(Numbers.toDouble(exact, Budgets.unlimited())).isEqualTo(x);
      }
    }
  }

  private static void assertShortest(double x) {
    String text = FloatText.of(x);
    assertThat(Double.parseDouble(text)).isEqualTo(x);
    int fewer = new BigDecimal(text).stripTrailingZeros().precision() - 1;
    if (fewer > 0) {
      for (RoundingMode mode : List.of(RoundingMode.UP, RoundingMode.DOWN)) {
        String shorter = new BigDecimal(x).round(new MathContext(fewer, mode)).toString();
        assertThat(Double.parseDouble(shorter)).isNotEqualTo(x);
      }
    }
  }
}
