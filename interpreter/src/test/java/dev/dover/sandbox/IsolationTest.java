package dev.dover.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dover.Context;
import dev.dover.EvalException;
import dev.dover.Library;
import dev.dover.Script;
import dev.dover.Tier;
import dev.dover.Value;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing that one context does shows in another. */
class IsolationTest {
  private record Coin() {}

  private static final Library SHARED =
      Library.named("shared")
          .type("<coin>", Coin.class)
          .method("worth", Coin.class, coin -> 1)
          .constant("*coin*", new Coin())
          .constant("*prices*", List.of(1, 2))
          .constant("*motto*", "fair")
          .script(Script.parse("shared.dyl", "(define *ledger* '(0))"))
          .build();

  /** Each program looks at something and then changes it, so a second run would see the change. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '$',
      textBlock =
          """
          (+ 1 2)                      | (define-method + ((a <integer>) (b <integer>)) 0)
          (size "abc")                 | (set! size (method (x) 0))
          (list 1)                     | (define list vector)
          (when #t 1)                  | (define-macro (when #rest body) 0)
          (worth *coin*)               | (define-method worth ((c <coin>)) 99)
          (size (direct-subclasses <object>)) | (define-class <mine> (<object>))
          (size (generic-function-methods worth)) | (define-method worth ((n <integer>)) n)
          (copy-sequence (literal))    | (set! (head (literal)) 'changed)
          (copy-sequence (text))       | (set! (element (text) 0) #\\X)
          (copy-sequence (row))        | (set! (element (row) 0) 'changed)
          (copy-sequence *prices*)     | (set! (head *prices*) 'changed)
          (copy-sequence *motto*)      | (set! (element *motto* 0) #\\X)
          (copy-sequence *ledger*)     | (set! (head *ledger*) 'changed)
          (as <string> 'name)          | (set! (element (as <string> 'name) 0) #\\X)
          (gensym)                     | (gensym)
          (random 1000000)             | (random 10)
          (=hash (make <object>))      | (=hash (make <object>))
          """)
  void aChangeIsNotSeenByTheNextContext(String look, String change) {
    Script script =
        Script.parse(
            "shared.dyl",
            "(define (literal) '(1 2)) (define (text) \"abc\") (define (row) #(1 2))"
                + ("(define seen " + look + ")")
                + change
                + " seen");
    assertThat(run(script, Tier.AUTO)).isEqualTo(run(script, Tier.AUTO));
  }

  @Test
  void oneScriptServesManyThreadsAtOnce() throws Exception {
    Script script =
        Script.parse(
            "count.dyl",
            """
            (define-class <box> (<object>) contents)
            (define-method + ((a <box>) (b <box>)) (make <box> contents: (+ (contents a) (contents b))))
            (define tally '(0))
            (dotimes (i 500)
              (set! (head tally) (contents (+ (make <box> contents: (head tally)) (make <box> contents: i)))))
            tally
            """);
    List<Callable<String>> runs =
        IntStream.range(0, 24)
            .<Callable<String>>mapToObj(
                n -> () -> run(script, n % 2 == 0 ? Tier.INTERPRET : Tier.COMPILE))
            .toList();
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      for (Future<String> result : threads.invokeAll(runs)) {
        assertThat(result.get()).isEqualTo("(124750)");
      }
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void aMutableValueCannotBeCarriedToAnotherContext() {
    try (Context one = Context.builder().build();
        Context other = Context.builder().build()) {
      Value function = one.eval("(method () 1)");
      assertThatThrownBy(() -> other.call("list", function))
          .isInstanceOfAny(IllegalArgumentException.class, EvalException.class)
          .hasMessageContaining("context");
    }
  }

  private static String run(Script script, Tier tier) {
    try (Context context = Context.builder().use(SHARED).seed(4).tier(tier).build()) {
      return context.eval(script).toString();
    }
  }
}
