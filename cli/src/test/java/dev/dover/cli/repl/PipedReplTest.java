package dev.dover.cli.repl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.cli.Dover;
import org.junit.jupiter.api.Test;

class PipedReplTest {
  @Test
  void printsEveryFormsValueWithoutAPrompt() {
    assertThat(Dover.runWithInput("(define x\n 2) (* x 3) ; why\n\n\"a\n(\"\n#| (\n|# #\\(\n"))
        .isEqualTo(new Dover(0, "x\n6\n\"a\\n(\"\n#\\(\n", ""));
  }

  @Test
  void goesOnAfterErrorsAndReportsTheirTrueLines() {
    Dover run = Dover.runWithInput("1\n(oops) 2\n)\n3\n(list\n", "repl");

    assertThat(run.out()).isEqualTo("1\n2\n3\n");
    assertThat(run.err()).contains("<repl>:2:2: error", "<repl>:3:1: error", "<repl>:5:1: error");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void definitionsOutliveALimit() {
    Dover run = Dover.runWithInput("(define x 1)\n(while #t 1)\nx\n", "--max-steps", 1000);

    assertThat(run.out()).isEqualTo("x\n1\n");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aScriptReadsTheLinesAfterItsOwn() {
    assertThat(Dover.runWithInput("(list (read) (read))\n(a b)\nc\n(+ 1 2)\n").out())
        .isEqualTo("((a b) c)\n3\n");
  }

  @Test
  void anInfixEntryEndsWhenItIsWhole() {
    String input = "if (1 < 2)\n  list(3, 4)\nend\n1 +\n 1; 5;\n";

    assertThat(Dover.runWithInput(input, "repl", "--syntax", "infix").out())
        .isEqualTo("#(3, 4)\n2\n5\n");
  }

  @Test
  void theGameIsLoaded() {
    assertThat(Dover.runWithInput("*brd-size*").out()).isEqualTo("8\n");
  }
}
