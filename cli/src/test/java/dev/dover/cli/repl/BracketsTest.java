package dev.dover.cli.repl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.Notation;
import org.junit.jupiter.api.Test;

class BracketsTest {
  @Test
  void prefixStringsCharactersAndCommentsHideBrackets() {
    String form = "(a \")\\\")\" #\\) “)” ; )\n #| ) #| ) |# ) |# [b])";
    Brackets brackets = new Brackets(Notation.PREFIX).add(form);

    assertThat(brackets.partner(0)).isEqualTo(form.length() - 1);
    assertThat(brackets.partner(form.indexOf(']'))).isEqualTo(form.indexOf('['));
    assertThat(brackets.partner(form.indexOf(')'))).isEqualTo(-1);
  }

  @Test
  void infixHasItsOwnCommentsAndCharacters() {
    String form = "(')', '\\'', a; /* ) /* ) */ */ // )\n)";

    assertThat(new Brackets(Notation.INFIX).add(form).partner(0)).isEqualTo(form.length() - 1);
  }

  @Test
  void depthFollowsLinesAsTheyCome() {
    Brackets brackets = new Brackets(Notation.PREFIX);

    assertThat(brackets.add("(a (b\n").depth()).isEqualTo(2);
    assertThat(brackets.add("c) \"(\n").depth()).isZero();
    assertThat(brackets.add("\"\n").depth()).isEqualTo(1);
  }
}
