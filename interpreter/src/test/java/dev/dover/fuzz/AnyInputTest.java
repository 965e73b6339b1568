package dev.dover.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.Notation;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** The fuzzers' property, on a fixed sample: a value, a script error or a limit, and no more. */
class AnyInputTest {
  private static final String OUTCOME = "(?s)value .*|error: .+|limit";

  @Property(tries = 300, seed = "4")
  void anyBytes(@ForAll byte[] saved, @ForAll Notation notation) {
    assertThat(Verdict.ofFile(saved, notation)).matches(OUTCOME);
  }

  @Property(tries = 500, seed = "4")
  void anyPrefixTokens(@ForAll("prefixTokens") String text) {
    assertThat(Verdict.ofFile(("(" + text + ")").getBytes(UTF_8), Notation.PREFIX))
        .matches(OUTCOME);
  }

  @Property(tries = 500, seed = "4")
  void anyInfixTokens(@ForAll("infixTokens") String text) {
    assertThat(Verdict.ofFile(text.getBytes(UTF_8), Notation.INFIX)).matches(OUTCOME);
  }

  @Property(tries = 1000, seed = "4", shrinking = ShrinkingMode.OFF)
  void anyProgramInBothTiers(@ForAll("programs") String program) {
    assertThat(Verdict.ofProgram(program)).matches(OUTCOME);
  }

  @Provide
  Arbitrary<String> prefixTokens() {
    return tokens(
        "( ) () (x) ((x 1)) [ ] . ' ` , ,@ #( #| |# \" #\\ #rest #key x: x 1 1/0 1e999 <list> define"
            + " method bind set! if cond case for define-class define-method define-macro yield");
  }

  @Provide
  Arbitrary<String> infixTokens() {
    return tokens(
        "( ) [ ] { } #( #[ , ; . :: := => = + - ^ ~ & \" ' /* */ #rest #key x: x 1 <list> define"
            + " method class slot let local if else end for in from block begin select otherwise");
  }

  @Provide
  Arbitrary<String> programs() {
    return Arbitraries.randomValue(
        random -> {
          byte[] choices = new byte[80];
          random.nextBytes(choices);
          return Programs.from(choices);
        });
  }

  private static Arbitrary<String> tokens(String vocabulary) {
    return Arbitraries.of(vocabulary.split(" ", -1))
        .list()
        .ofMaxSize(10)
        .map(tokens -> String.join(" ", tokens));
  }
}
