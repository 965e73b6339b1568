package dev.dover.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
  private static final String TEXT = "(print “café”)\n";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void decodesAfterAByteOrderMark(String encoding) {
    byte[] saved = ("\uFEFF" + TEXT).getBytes(Charset.forName(encoding));
    assertThat(Source.decode("a", saved).text()).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
  void decodesWithoutAMark(String encoding) {
    byte[] saved = TEXT.getBytes(Charset.forName(encoding));
    assertThat(Source.decode("a", saved).text()).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void countsLinesAsAnEditorDoes(String lineEnd) {
    Source source = Source.decode("a", String.join(lineEnd, "a", "", "b c").getBytes(UTF_8));
    int c = source.text().indexOf('c');
    assertThat(source.line(c)).isEqualTo(3);
    assertThat(source.column(c)).isEqualTo(3);
    assertThat(source.lineText(1)).isEqualTo("a");
    assertThat(source.lineText(3)).isEqualTo("b c");
  }

  @Test
  void aSourceMayStartPartWayThroughItsInput() {
    Source source = Source.of("a", "x\ny z", 10);
    assertThat(new Span(source, 4, 5)).hasToString("a:11:3");
    assertThat(source.lineText(11)).isEqualTo("y z");
  }

  @Test
  void aColumnIsOneCodePoint() {
    assertThat(Source.of("a", "😀x").column(2)).isEqualTo(2);
  }
}
