package dev.dover.game.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The numbers that players read about are the numbers that the rules use. */
class ConstantsTest {
  @Test
  void theManualListsEveryConstantWithItsValue() throws IOException {
    Matcher row =
        Pattern.compile("`(\\*[a-z-]+\\*)` \\| ([0-9.]+) \\|")
            .matcher(Files.readString(Path.of("../docs/game.md")));
    Map<String, Double> listed = new HashMap<>();
    while (row.find()) {
      listed.put(row.group(1), Double.valueOf(row.group(2)));
    }
    Map<String, Double> used = new HashMap<>();
    for (Constant constant : Constant.values()) {
      used.put(constant.scriptName(), constant.standard());
    }
    assertThat(listed).isEqualTo(used);
  }
}
