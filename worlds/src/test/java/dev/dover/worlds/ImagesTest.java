package dev.dover.worlds;

import static dev.dover.worlds.Student.mistake;
import static dev.dover.worlds.Student.quoted;
import static dev.dover.worlds.Student.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dover.Context;
import dev.dover.LimitException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
  private static final int RED = 0xFFFF0000;
  private static final int BLUE = 0xFF0000FF;
  private static final int WHITE = 0xFFFFFFFF;
  private static final String PIECES =
      "(define red (square 10 'solid 'red)) (define blue (square 20 'solid 'blue)) ";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '$',
      textBlock =
          """
          (circle 5/2 'solid 'red)                  | 5 by 5
          (rotate 45 (circle 10 'solid 'red))       | 20 by 20
          (rotate 45 blue)                          | 28 by 28
          (rotate 45 (rotate -45 blue))             | 20 by 20
          (rotate 60 (triangle 40 'solid 'red))     | 40 by 35
          (rotate -270 (beside red blue))           | 20 by 30
          (rotate 30 (ellipse 60 20 'solid 'red))   | 53 by 35
          (rotate 90 (place-image blue 0 0 red))    | 10 by 10
          (overlay/xy red -5 30 blue)               | 20 by 50
          (scale 1/2 (above red blue red))          | 10 by 20
          (text "" 10 'black)                       | 0 by 12
          (text "ゾンビ" 10 'black)                  | 36 by 12
          """)
  void hasTheSizeOfItsShapes(String image, String size) {
    assertThat(run(PIECES + image)).isEqualTo("#<image " + size + ">");
  }

  @Test
  void placesByTheCentreAndCropsToTheScene() throws IOException {
    BufferedImage png = png("(beside (place-image red 20 10 blue) (square 20 'solid 'white))");
    assertThat(png.getRGB(14, 10)).isEqualTo(BLUE);
    assertThat(png.getRGB(15, 5)).isEqualTo(RED);
    assertThat(png.getRGB(19, 14)).isEqualTo(RED);
    assertThat(
            png("(overlay (place-image red 20 10 blue) (square 40 'solid 'white))").getRGB(31, 20))
        .isEqualTo(WHITE);
  }

  @Test
  void putsTheFirstOnTop() throws IOException {
    assertThat(png("(overlay red blue)").getRGB(10, 10)).isEqualTo(RED);
    assertThat(png("(overlay blue red)").getRGB(10, 10)).isEqualTo(BLUE);
    assertThat(png("(overlay/xy red 5 5 blue)").getRGB(7, 7)).isEqualTo(RED);
  }

  @Test
  void rotatesAnticlockwiseOnAClearGround() throws IOException {
    BufferedImage png = png("(rotate 90 (beside blue red))");
    assertThat(png.getRGB(10, 5)).isEqualTo(RED);
    assertThat(png.getRGB(10, 20)).isEqualTo(BLUE);
    assertThat(png.getRGB(0, 0) >>> 24).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '$',
      textBlock =
          """
          red               | (rectangle 10 10 "solid" "#FF0000")            | #t
          red               | (square 10 'solid (make-color 255 0 0))        | #t
          blue              | (overlay blue red)                             | #t
          (beside red red)  | (rotate 90 (above red red))                    | #t
          (list red)        | (list (scale 2 (square 5 'solid "Red")))       | #t
          red               | (square 10 'outline 'red)                      | #f
          red               | (square 11 'solid 'red)                        | #f
          (beside red blue) | (beside blue red)                              | #f
          red               | 10                                             | #f
          """)
  void isEqualToWhatLooksTheSame(String a, String b, String equal) {
    assertThat(run(PIECES + "(= " + a + " " + b + ")")).isEqualTo(equal);
  }

  @Test
  void aVeryDeepImageIsComparedTurnedAndSaved() throws IOException {
    String pile =
        "(define (pile) (for ((n 0 (+ n 1)) (s blue (place-image red 5 5 s))) ((= n 30000) s))) ";
    assertThat(run(PIECES + pile + "(= (pile) (pile))")).isEqualTo("#t");
    assertThat(png("(begin " + pile + "(rotate 180 (pile)))").getRGB(15, 15)).isEqualTo(RED);
  }

  @Test
  void svgKeepsTextAsTextAndCropsOnce() throws IOException {
    Path file = folder.resolve("scene.svg");
    run(
        PIECES
            + "(save-image (place-image (text \"<a>&\\n\" 10 'black) 9 9 (place-image red 5 5 blue)) "
            + quoted(file)
            + ")");
    assertThat(Files.readString(file))
        .startsWith("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"20\" height=\"20\"")
        .contains(
            ">&lt;a&gt;&amp; </text>", "<path d=\"M0 0L10 0L10 10L0 10L0 0Z\" fill=\"#ff0000\"/>")
        .containsOnlyOnce("<clipPath");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '$',
      textBlock =
          """
          (circle 5 "solid" "gren")      | did you mean "green"
          (circle 5 "solid" "Sky Bleu")  | did you mean "skyblue"
          (circle 5 "solid" "xyzzy")     | there is no colour called "xyzzy"
          (circle -5 "solid" "red")      | the radius must be 0 or more, not -5
          (circle "5" "solid" "red")     | the radius must be a number, not "5"
          (circle 5 "red" "solid")       | the mode must be "solid" or "outline", not "red"
          (square (expt 10 400) 'solid 'red) | is too large
          (scale 1e9 (empty-scene 9 9))  | this image would be too large
          (beside (empty-scene 9 9) 4)   | 4 is not an image
          (make-color 0 256 0)           | the green of a colour must be a whole number from 0 to 255
          (save-image (empty-scene 9 9) "a.jpg") | must end in .png or .svg
          (save-image (empty-scene 9 9) "no/such/a.png") | there is no such file or folder
          """)
  void explainsAMistakeWhereItWasMade(String program, String explanation) {
    assertThat(mistake("\n  " + program)).contains(":2:3: error: ", explanation);
  }

  @Test
  void savesNothingUnlessTheHostAllowsIt() {
    String program = "(save-image (empty-scene 9 9) " + quoted(folder.resolve("a.png")) + ")";
    assertThat(mistake(Stage.headless(), program)).contains("scripts may not save images here");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(save-image (empty-scene 100000 100000) file)",
        "(= (empty-scene 9000 9000) (empty-scene 9000 9000 'red))",
        "(big-bang 0 (to-draw (method (n) (empty-scene 9000 9000))))",
        "(save-image (for ((n 0 (+ n 1)) (s red (overlay s s))) ((= n 70) s)) file)",
        "(for ((s red (place-image red 1 1 s))) (#f))"
      })
  void anImageTooLargeForTheMemoryLimitReachesIt(String program) {
    try (Context context = Student.on(Stage.headless().savingImages()).maxMemory(8 << 20).build()) {
      context.define("file", folder.resolve("huge.png").toString());
      assertThatThrownBy(() -> context.eval(PIECES + program))
          .isInstanceOf(LimitException.class)
          .hasMessageContaining("memory limit");
    }
    assertThat(folder).isEmptyDirectory();
  }

  private BufferedImage png(String image) throws IOException {
    Path file = folder.resolve("image.png");
    run(PIECES + "(save-image " + image + " " + quoted(file) + ")");
    return ImageIO.read(file.toFile());
  }
}
