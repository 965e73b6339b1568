package dev.dover.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dover.Context;
import dev.dover.EvalException;
import dev.dover.Extensible;
import dev.dover.HostType;
import dev.dover.Library;
import dev.dover.Script;
import dev.dover.Value;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What a host gives to scripts. */
class HostLibraryTest {
  private record Order(long total) {}

  private static final class Till extends Extensible {
    private final long cash;

    Till(long cash) {
      this.cash = cash;
    }
  }

  private static final Library SHOP =
      Library.named("shop")
          .type(HostType.of("<order>", Order.class).byValue().printer(order -> "#<order>"))
          .type(
              HostType.of("<till>", Till.class)
                  .maker(
                      "cash", call -> new Till(call.keyword("cash").map(Value::asLong).orElse(0L))))
          .method("total", Order.class, Order::total)
          .method("cash", Till.class, till -> till.cash)
          .method("size", Order.class, order -> 1)
          .constant("*vat*", 20)
          .state(AtomicLong.class, context -> new AtomicLong())
          .variable("*open*", context -> true)
          .variable(
              "*visitors*",
              context -> context.state(AtomicLong.class).get(),
              (context, value) -> context.state(AtomicLong.class).set(value.asLong()))
          .script(Script.parse("shop.dyl", "(define (totals orders) (map total orders))"))
          .build();

  @AutoClose private final Context context = Context.builder().use(SHOP).build();

  @Test
  void scriptsDispatchOnHostTypes() {
    context.eval(
        """
        (define-method discount ((o <order>)) (if (> (total o) 100) 10 0))
        (define-method discount (other) 'none)
        """);
    assertThat(context.call("discount", new Order(101)).asLong()).isEqualTo(10);
    assertThat(context.call("discount", "order")).hasToString("none");
    assertThatThrownBy(() -> context.eval("(total 5)")).hasMessageContaining("total");
  }

  @Test
  void aHostMethodExtendsABuiltInAndAScriptsMethodLiesAboveIt() {
    context.eval("(define-method size ((o <order>)) (+ 10 (next-method)))");
    assertThat(context.call("size", new Order(1)).asInt()).isEqualTo(11);
    assertThat(context.eval("(size '(1 2))").asInt()).isEqualTo(2);
  }

  @Test
  void aTypeSaysHowItPrintsAndCompares() {
    assertThat(context.valueOf(List.of(new Order(1)))).hasToString("(#<order>)");
    assertThat(context.call("=", new Order(1), new Order(1)).isTrue()).isTrue();
    assertThat(context.call("=", new Till(1), new Till(1)).isTrue()).isFalse();
  }

  @Test
  void scriptsSubclassOnlyTheTypesThatTheHostOpens() {
    Value made =
        context.eval("(define-class <kiosk> (<till>) place) (make <kiosk> cash: 7 place: 'pier)");
    Till till = made.as(Till.class);
    assertThat(context.call("cash", till).asLong()).isEqualTo(7);
    assertThat(context.call("place", till)).hasToString("pier");
    assertThatThrownBy(() -> context.eval("(define-class <rush> (<order>)) (make <rush>)"))
        .isInstanceOf(EvalException.class)
        .hasMessageContaining("<order>");
  }

  @Test
  void variablesGoThroughTheHost() {
    assertThat(context.eval("(set! *visitors* (+ *vat* 1)) *visitors*").asInt()).isEqualTo(21);
    assertThat(context.state(AtomicLong.class)).hasValue(21);
    for (String cheat : List.of("(set! *open* #f)", "(define *open* #f)", "(set! *vat* 0)")) {
      assertThatThrownBy(() -> context.eval(cheat), cheat).isInstanceOf(EvalException.class);
    }
  }

  @Test
  void aScriptsDefinitionsDoNotBreakAPrelude() {
    context.eval("(define map 0) (define total 0)");
    assertThat(context.call("totals", List.of(new Order(3)))).hasToString("(3)");
  }

  @Test
  void anOfferedLibraryAppearsOnlyWhenUsed() {
    try (Context offered = Context.builder().offer(SHOP).build()) {
      assertThat(offered.isDefined("*vat*")).isFalse();
      assertThat(offered.eval("(use shop) *vat*").asInt()).isEqualTo(20);
    }
  }

  @Test
  void theHostSuppliesOutputInputAndFiles() {
    StringBuilder out = new StringBuilder();
    Context.Builder builder =
        Context.builder()
            .output(out)
            .input(new StringReader("(1 2)\n"))
            .loader(
                (path, from) -> {
                  if (!path.equals("greet.dyl")) {
                    throw new IOException("only greet.dyl");
                  }
                  return Script.parse(path, "(princ \"" + from + " \")");
                });
    try (Context supplied = builder.build()) {
      supplied.eval(Script.parse("main.dyl", "(load \"greet.dyl\") (print (read))"));
      assertThat(out).hasToString("main.dyl (1 2)\n");
      assertThatThrownBy(() -> supplied.eval("(load \"other.dyl\")"))
          .isInstanceOf(EvalException.class)
          .hasMessageContaining("only greet.dyl");
    }
  }

  @Test
  void withoutALoaderNothingLoads() {
    assertThatThrownBy(() -> context.eval("(load \"pom.xml\")")).isInstanceOf(EvalException.class);
  }

  @Test
  void theSeedFixesRandomNumbers() {
    assertThat(draw(1)).isEqualTo(draw(1)).isNotEqualTo(draw(2));
  }

  private static long draw(long seed) {
    try (Context seeded = Context.builder().seed(seed).build()) {
      return seeded.eval("(random 1000000000)").asLong();
    }
  }
}
