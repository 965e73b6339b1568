package dev.dover.worlds;

import static dev.dover.worlds.Student.mistake;
import static dev.dover.worlds.Student.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dover.Context;
import dev.dover.LimitException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridLibraryTest {
  private static final String GRID =
      "(define g (make <grid> height: 3 width: 4)) (set-full! g 1 1)\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '$',
      textBlock =
          """
          (four-neighbours g 1 2)                               | ((0 2) (2 2) (1 1) (1 3))
          (eight-neighbours g 2 3)                              | ((1 3) (2 2) (1 2))
          (on-grid? g 0 (expt 2 64))                            | #f
          (aref (distance-field g '((1 0))) 1 2)                | 4
          (as <list> (distance-field g #((0 0)) diagonals: #t)) | (0 1 2 3 1 12 2 3 2 2 3 3)
          (breadth-first-search g '((1 1)))                     | ()
          (size (depth-first-search g '((0 0) (0 0))))          | 11
          """)
  void answers(String program, String value) {
    assertThat(run(GRID + program)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '$',
      textBlock =
          """
          (set-full! g 3 0)                  | the cell (3 0) is off the grid
          (four-neighbours g 0 -1)           | rows go from 0 to 2 and columns from 0 to 3
          (distance-field g '((0 9)))        | the cell (0 9) is off the grid
          (breadth-first-search g '(0 0))    | 0 is not a cell
          (make <grid> height: -3 width: 4)  | a grid's height must be a whole number from 1
          (make <grid> height: 3)            | a grid needs width:
          """)
  void explainsAMistakeWhereItWasMade(String program, String explanation) {
    assertThat(mistake(GRID + program)).contains(":2:1: error: ", explanation);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(make <grid> height: 1000000 width: 1000000)",
        "(distance-field (make <grid> height: 3000 width: 3000) '((0 0)))",
        "(breadth-first-search (make <grid> height: 500 width: 500) '((0 0)))",
        "(breadth-first-search (make <grid> height: 5 width: 5) (generator (while #t (yield '(0 0)))))"
      })
  void staysWithinTheMemoryLimit(String program) {
    try (Context context = Student.on(Stage.firstWorld()).maxMemory(8 << 20).build()) {
      assertThatThrownBy(() -> context.eval(program))
          .isInstanceOf(LimitException.class)
          .hasMessageContaining("memory limit");
    }
  }
}
