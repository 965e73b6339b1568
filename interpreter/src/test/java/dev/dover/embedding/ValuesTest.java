package dev.dover.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dover.Context;
import dev.dover.DoverException;
import dev.dover.EvalException;
import dev.dover.HostFunction;
import dev.dover.LimitException;
import dev.dover.Value;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Values that cross between Java and scripts. */
class ValuesTest {
  @AutoClose private final Context context = Context.builder().build();

  /** An interface for a script to implement. */
  public interface Pricing {
    long unitPrice(String item);

    List<String> offers();

    default long dozenPrice(String item) {
      return 12 * unitPrice(item);
    }
  }

  @Test
  void javaValuesBecomeScriptValues() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("a", List.of(1, 2.5f));
    Object[] vector = {null, true, 'x', DayOfWeek.MONDAY, Optional.empty(), BigInteger.TEN.pow(20)};
    assertThat(context.valueOf(vector))
        .hasToString("#(#f #t #\\x monday #f 100000000000000000000)");
    assertThat(context.call("element", map, "a")).hasToString("(1 2.5)");
    assertThat(context.call("=", BigInteger.TWO, (short) 2).isTrue()).isTrue();
    assertThat(context.call("size", "a😀").asInt()).isEqualTo(2);
  }

  @Test
  void scriptValuesBecomeJavaValues() {
    assertThat(context.eval("(list 1 2.5 \"s\" #t (vector (expt 10 20)))").toJava())
        .isEqualTo(List.of(1L, 2.5, "s", true, List.of(BigInteger.TEN.pow(20))));
    Value table = context.eval("(define t (make <table>)) (set! (element t \"k\") '(1)) t");
    assertThat(table.toJava()).isEqualTo(Map.of("k", List.of(1L)));
    assertThat(table.asMap()).hasSize(1);
    assertThat(context.eval("7/2").asDouble()).isEqualTo(3.5);
    assertThat(context.eval("'Name").asString()).isEqualTo("name");
    assertThat(context.eval("(floor/ 7 2)").values()).map(Value::asLong).containsExactly(3L, 1L);
    assertThat(context.eval("\"a\"").display()).isEqualTo("a");
  }

  @Test
  void collectionsAreCopiedBothWays() {
    List<Integer> mine = new ArrayList<>(List.of(1, 2));
    context.define("items", mine);
    context.eval("(set! (head items) 9)");
    assertThat(mine).containsExactly(1, 2);
  }

  @Test
  void anyOtherObjectIsOpaqueAndComesBackItself() {
    Object secret = new Object();
    assertThat(context.call("identity", secret).as(Object.class)).isSameAs(secret);
    assertThat(context.call("id?", secret, secret).isTrue()).isTrue();
  }

  @Test
  void aValueOfTheWrongKindIsAScriptsMistake() {
    assertThatThrownBy(() -> context.eval("\"seven\"").asLong())
        .isInstanceOf(EvalException.class)
        .hasMessageContaining("\"seven\"");
    assertThatThrownBy(() -> context.eval("(expt 2 40)").asInt()).isInstanceOf(EvalException.class);
    assertThatThrownBy(() -> context.eval("5").call()).isInstanceOf(EvalException.class);
  }

  @Test
  void convertingEndlessDataEnds() {
    try (Context small = Context.builder().maxSteps(200_000).build()) {
      Value shared = small.eval("(for ((i 0 (+ i 1)) (x '() (list x x))) ((= i 90) x))");
      Value circle = small.eval("(bind ((x (list 1))) (set! (head x) x) x)");
      assertThatThrownBy(small.eval("(range from: 0)")::asList).isInstanceOf(DoverException.class);
      assertThatThrownBy(small.eval("(generator (while #t (yield 1)))")::asList)
          .isInstanceOf(LimitException.class);
      assertThatThrownBy(shared::display).isInstanceOf(LimitException.class);
      assertThatThrownBy(circle::toJava).isInstanceOf(DoverException.class);
    }
  }

  @Test
  void theHostCallsFunctionsAndGenerics() {
    context.eval(
        """
        (define-method kind ((n <integer>) #key (loud #f)) (if loud 'number! 'number))
        (define-method kind ((s <string>) #key loud) 'text)
        """);
    assertThat(context.call("kind", "x")).hasToString("text");
    assertThat(context.get("kind").call(1, context.keyword("loud"), true)).hasToString("number!");
    HostFunction twice = call -> 2 * call.get(0).asLong();
    assertThat(context.call("map", twice, List.of(1, 2))).hasToString("(2 4)");
  }

  @Test
  void theHostStepsAGenerator() {
    Value echo = context.eval("(generator (yield (+ 1 (yield 'ready))))");
    assertThat(echo.isGenerator()).isTrue();
    assertThat(echo.next()).map(Value::asString).hasValue("ready");
    assertThat(echo.send(41)).map(Value::asInt).hasValue(42);
    assertThat(echo.next()).isEmpty();
  }

  @Test
  void aScriptImplementsAnInterface() {
    context.eval("(define (unit-price item) (size item)) (define (offers) '(\"tea\"))");
    Pricing pricing = context.implement(Pricing.class);
    assertThat(pricing.dozenPrice("cake")).isEqualTo(48);
    assertThat(pricing.offers()).containsExactly("tea");
    assertThat(pricing.toString()).isNotEmpty();
    assertThatThrownBy(() -> context.implement(IntBinaryOperator.class).applyAsInt(1, 2))
        .hasMessageContaining("apply-as-int");
  }
}
