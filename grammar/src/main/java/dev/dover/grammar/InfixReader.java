package dev.dover.grammar;

import dev.dover.grammar.generated.InfixParser;
import dev.dover.grammar.generated.InfixParser.ConstituentContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;

/**
 * Reads infix Dylan as the prefix forms that mean the same, in time proportional to its length. The
 * forms keep their places in the infix text. Any thread may call it.
 */
public final class InfixReader {
  private final InfixScanner scanner;
  private final Lowering lowering;
  private final InfixParser parser = new InfixParser(Tokens.stream(List.of()));
  private final List<Syntax> forms = new ArrayList<>();

  private InfixReader(Source source, int maxNesting) {
    this.scanner = new InfixScanner(source, maxNesting);
    this.lowering = new Lowering(source, maxNesting);
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    parser.setErrorHandler(new InfixMistakes(source));
  }

  /**
   * Reads every top-level constituent, after the file header if there is one.
   *
   * @throws ReadError at the first mistake, or where brackets and statements nest more than {@code
   *     maxNesting} deep, counting each statement as three
   */
  public static List<Syntax> read(Source source, int maxNesting) {
    InfixReader reader = new InfixReader(source, maxNesting);
    reader.readOn();
    return List.copyOf(reader.forms);
  }

  /**
   * Reads what it can. Each mistake becomes {@code (#%unreadable error)}, and reading goes on from
   * the next {@code define} that starts a line, or past the next {@code end} at the margin.
   *
   * @throws ReadError if the source nests too deeply
   */
  public static List<Syntax> readLeniently(Source source, int maxNesting) {
    InfixReader reader = new InfixReader(source, maxNesting);
    while (true) {
      try {
        reader.readOn();
        return List.copyOf(reader.forms);
      } catch (ReadError mistake) {
        if (mistake.kind() == ReadError.Kind.TOO_DEEP) {
          throw mistake;
        }
        Span span = mistake.span();
        reader.forms.add(Lowering.form("unreadable", span, new Syntax.Constant(mistake, span)));
        reader.scanner.skipToNextDefinition(mistake);
      }
    }
  }

  private void readOn() {
    for (List<Token> tokens = scanner.nextConstituent();
        !tokens.isEmpty();
        tokens = scanner.nextConstituent()) {
      parser.setTokenStream(Tokens.stream(tokens));
      ConstituentContext constituent = parser.topLevel().constituent();
      if (constituent != null) {
        forms.add(lower(constituent));
      }
    }
  }

  private Syntax lower(ConstituentContext constituent) {
    return constituent.declaration() != null
        ? lowering.definitions.topLevel(constituent.declaration())
        : lowering.bodies.body(List.of(constituent), lowering.span(constituent));
  }
}
