package dev.dover.worlds;

import static dev.dover.worlds.Student.mistake;
import static dev.dover.worlds.Student.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StructsTest {
  private static final String PET = "(define-struct pet [name home]) ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '$',
      textBlock =
          """
          (= (make-pet "Rex" (make-posn 1 2)) (make-pet "Rex" (make-posn 1 2)))     | #t
          (= (make-pet "Rex" (make-posn 1 2)) (make-pet "Rex" (make-posn 1 3)))     | #f
          (= (make-pet 1 2) (make-posn 1 2))                                        | #f
          (= (list (make-posn 1 2)) (list (make-posn 1.0 2)))                       | #t
          (list (pet? (make-pet 1 2)) (pet? (make-posn 1 2)))                       | (#t #f)
          (define t (make <table>)) (set! (element t (make-posn 1 2)) 'here) (element t (make-posn 1 2)) | here
          (define-struct car [make model]) (car-make (make-car "Ford" "T"))         | "Ford"
          (define-struct nothing []) (= (make-nothing) (make-nothing))              | #t
          (define list 1) (define map 2) (define-struct box [in]) (= (make-box 1) (make-box 1)) | #t
          (define-struct pet [legs]) (pet-legs (make-pet 4))                        | 4
          (define-method f ((p <pet>)) 'pet) (f (make-pet 1 2))                     | pet
          """)
  void behavesAsAValue(String program, String value) {
    assertThat(run(PET + program)).isEqualTo(value);
  }

  @Test
  void aLongChainOfStructuresCompares() {
    String chain = "(define (chain) (for ((n 0 (+ n 1)) (p 0 (make-pet n p))) ((= n 20000) p))) ";
    assertThat(run(PET + chain + "(= (chain) (chain))")).isEqualTo("#t");
  }

  @Test
  void printsAsTheCallThatMakesIt() {
    StringBuilder out = new StringBuilder();
    try (Context context = Student.on(Stage.firstWorld()).output(out).build()) {
      context.eval(PET + "(print (list (make-pet \"Rex\" (make-posn 1 2))))");
    }
    assertThat(out).hasToString("((make-pet \"Rex\" (make-posn 1 2)))\n");
  }

  @Test
  void mistakesPointAtTheStudentsLine() {
    assertThat(mistake("\n(define-struct pet name)")).contains(":2:1: error: define-struct needs");
    assertThat(mistake("\n(rest empty)")).contains(":2:1: error: ", "non-empty-list");
    assertThat(mistake("\n(make-posn 1)")).contains(":2:1: error: ", "make-posn");
    assertThat(mistake("\n(posn-x 7)")).contains(":2:1: error: ", "posn-x");
  }
}
