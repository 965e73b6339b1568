package dev.dover;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CorpusTest {
  private static final Map<String, Class<? extends DoverException>> ENDINGS =
      Map.of(
          "error:",
          EvalException.class,
          "syntax error:",
          SyntaxException.class,
          "limit:",
          LimitException.class);

  @TestFactory
  Stream<DynamicTest> everyScriptMeetsItsExpectationsInEveryTier() throws IOException {
    return Corpus.files().stream()
        .map(file -> DynamicTest.dynamicTest(Corpus.nameOf(file), () -> check(file)));
  }

  private static void check(Path file) throws IOException {
    String name = Corpus.nameOf(file);
    String source = Files.readString(file);
    Corpus.Outcome interpreted = Corpus.runPlainly(name, source, Context.builder());
    List<String> lines = Corpus.expectations(source, "=>");
    boolean endsBadly = checkEnding(source, interpreted);
    assertThat(endsBadly || !lines.isEmpty()).as(name + " expects something").isTrue();
    assertThat(interpreted.output().lines().map(String::stripTrailing))
        .as(name)
        .containsExactlyElementsOf(lines);

    for (Tier tier : List.of(Tier.INTERPRET, Tier.COMPILE)) {
      Corpus.Outcome faster = Corpus.run(name, source, Context.builder().tier(tier));
      assertThat(faster.report()).as("%s, %s", name, tier).isEqualTo(interpreted.report());
      assertThat(faster.output()).as("%s, %s", name, tier).isEqualTo(interpreted.output());
      assertThat(faster.steps()).as("%s, steps, %s", name, tier).isEqualTo(interpreted.steps());
    }
  }

  private static boolean checkEnding(String source, Corpus.Outcome outcome) {
    for (var ending : ENDINGS.entrySet()) {
      for (String pattern : Corpus.expectations(source, ending.getKey())) {
        assertThat(outcome.error()).as(outcome.report()).isInstanceOf(ending.getValue());
        assertThat(outcome.error().getMessage() + "\n" + outcome.report()).containsPattern(pattern);
        return true;
      }
    }
    assertThat(outcome.report()).isEmpty();
    return false;
  }
}
