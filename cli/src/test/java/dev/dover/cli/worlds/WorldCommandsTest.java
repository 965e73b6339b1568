package dev.dover.cli.worlds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.cli.Dover;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The three games and the options for worlds, through the command. */
class WorldCommandsTest {
  private static final String GAMES = "../scripts/worlds/";
  private static final String ZOMBIES = GAMES + "zombies/play.dyl";

  @TempDir private Path folder;

  @Test
  void theGamesPassTheirChecks() {
    var result = Dover.run("test", GAMES);
    assertThat(result.out()).containsPattern("(?m)^\\d{2,} passed, 0 failed$");
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"zombies, 400", "apocalypse, 720", "wildfire, 774"})
  void eachGameCanBeFilmed(String game, int width) throws IOException {
    Path gif = folder.resolve("game.gif");
    var result =
        Dover.run("run", GAMES + game + "/play.dyl", "--ticks", "2", "--record", gif.toString());
    assertThat(result.err()).isEmpty();
    assertThat(ImageIO.read(gif.toFile()).getWidth()).isEqualTo(width);
  }

  @Test
  void aHeadlessGameEndsTheSameWayEachTime() {
    Object[] command = {"run", ZOMBIES, "--headless", "-e", "(print (list (the-end run) run))"};
    assertThat(Dover.run(command).out()).startsWith("(#t ").isEqualTo(Dover.run(command).out());
  }

  @Test
  void thePlayerFollowsTheEventsFile() throws IOException {
    Path events = Files.writeString(folder.resolve("e"), "1 button-down 200 0");
    var result =
        Dover.run(
            "run",
            ZOMBIES,
            "--events",
            events.toString(),
            "--ticks",
            "3",
            "-e",
            "(print (zworld-player run))");
    assertThat(result.out()).isEqualTo("(make-posn 200 190)\n");
  }

  @Test
  void oneHandlersCallCanBeTraced() {
    var result = Dover.run("trace", ZOMBIES, "--only", "move-everyone", "--ticks", "1");
    assertThat(result.out())
        .contains("move-everyone", "approach")
        .doesNotContain("draw-zombies scene");
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "--ticks, -1, must be 0 or more",
    "--record, game.png, must end in .gif",
    "--record, no/such/game.gif, there is no such folder",
    "--events, no-such-events, cannot read the events",
    "--events, pom.xml, pom.xml:1:1: error: the tick must be a whole number"
  })
  void aWrongOptionIsAWrongCommandLine(String option, String value, String explanation) {
    var result = Dover.run("run", ZOMBIES, option, value);
    assertThat(result.err()).contains(explanation);
    assertThat(result.status()).isEqualTo(2);
  }
}
