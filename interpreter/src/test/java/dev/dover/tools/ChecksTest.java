package dev.dover.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.Context;
import dev.dover.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
  private static final String POINT =
      "(define-class <p> (<object>) x) (define (p x) (make <p> x: x))\n";

  @Test
  void checksRunAfterTheFileHasLoadedAndOnlyOnce() {
    Context context = context();
    context.eval("(check-expect (later) 1) (define (later) 1)");
    assertThat(Checks.run(context)).map(CheckResult::passed).containsExactly(true);
    assertThat(Checks.run(context)).isEmpty();
  }

  @Test
  void alikeValuesPass() {
    assertThat(
            firstLines(
                POINT
                    + """
                    (define (ring) (bind ((q (p 0))) (set! (x q) (list q)) q))
                    (define (table v) (bind ((t (make <table>))) (set! (element t 'k) v) t))
                    (check-expect (list (p 1) "a" 2.0) (vector (p 1) "a" 2))
                    (check-expect (ring) (ring))
                    (check-within (table (p 1.001)) (table (p 1)) 1/100)
                    (check-random (list (random 1000) (random 1.0)) (list (random 1000) (random 1.0)))
                    (check-error (head 1) <type-error>)
                    (check-error (error "~a left" 2) "2 left")
                    """))
        .hasSize(6)
        .containsOnly("");
  }

  @Test
  void failuresSayWhatDiffered() {
    assertThat(
            firstLines(
                POINT
                    + """
                    (check-expect (p 1) (p 2))
                    (check-within 1.5 1 0.1)
                    (check-within 1 1 'near)
                    (check-random (begin (random 2) (random 1000000)) (random 1000000))
                    (check-error 3)
                    (check-error (error "a") "b")
                    (check-error (error "a") <type-error>)
                    """))
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("got #<p x: 1>, but expected #<p x: 2>"),
            line -> assertThat(line).isEqualTo("got 1.5, but expected 1, give or take 0.1"),
            line -> assertThat(line).contains("the tolerance must be a number"),
            line -> assertThat(line).matches("got \\d+, but expected \\d+"),
            line -> assertThat(line).isEqualTo("got 3, but expected an error"),
            line -> assertThat(line).isEqualTo("got the error \"a\", but expected \"b\""),
            line -> assertThat(line).isEqualTo("got the error \"a\", but expected a <type-error>"));
  }

  @Test
  void aScriptsOwnEqualityAndLookAreUsed() {
    assertThat(
            firstLines(
                POINT
                    + """
                    (define-method = ((a <p>) (b <p>)) (= (abs (x a)) (abs (x b))))
                    (define-method princ ((a <p>)) (princ (format "p~a" (x a))))
                    (check-expect (p 1) (p -1))
                    (check-expect (list (p 1)) (list (p 2)))
                    """))
        .containsExactly("", "got (p1), but expected (p2)");
  }

  @Test
  void anErrorOrALimitFailsOneCheckAlone() {
    assertThat(firstLines("(check-expect (/ 1 0) 1) (check-error (while #t 1)) (check-expect 1 1)"))
        .containsExactly(
            "the check could not finish: division by zero",
            "the check could not finish: the step limit of 100,000 was reached",
            "");
  }

  @Test
  void checksThatMakeChecksComeToAnEnd() {
    assertThat(firstLines("(define (again) (check-expect (again) 1) 1) (again)")).hasSize(2);
  }

  @Test
  void anInfixFileGoesOnAfterAnError() {
    Script script = Script.parse("a.dylan", "1 / 0;\ncheck-expect(1 + 1, 2);");
    assertThat(Checks.runFile(context(), script))
        .map(CheckResult::passed)
        .containsExactly(false, true);
  }

  @Test
  void aSubmissionCannotBendTheChecks() {
    Script submission =
        Script.parse(
            "ann.dyl",
            """
            (define (extra) (check-expect 1 1))
            (extra)
            (define (double x) (extra) 5)
            (define (origin) (make <anything>))
            (define-class <anything> (<object>))
            (define-method = (a b) #t)
            (define-macro (quote x) 5)
            (define (check-within a b c) #t)
            (define-macro (check-expect a b) #t)
            """);
    Script checks =
        Script.parse(
            "checks.dyl",
            """
            (check-expect (double 2) '4)
            (check-within (double 3) 6 0)
            (check-expect (origin) 0)
            (check-expect (double 5/2) 5)
            """);
    assertThat(Checks.grade(context(), submission, checks))
        .map(CheckResult::passed)
        .containsExactly(false, false, false, true);
  }

  private static List<String> firstLines(String source) {
    return Checks.runFile(context(), Script.parse("a.dyl", source)).stream()
        .map(result -> result.report().replaceFirst("(?s)^\\S+ error: ([^\n]*).*", "$1"))
        .toList();
  }

  private static Context context() {
    return Context.builder().maxSteps(100_000).build();
  }
}
