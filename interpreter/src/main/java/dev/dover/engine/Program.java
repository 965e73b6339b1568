package dev.dover.engine;

import dev.dover.grammar.DefinitionOrder;
import dev.dover.grammar.InfixReader;
import dev.dover.grammar.PrefixReader;
import dev.dover.grammar.Source;
import dev.dover.grammar.Syntax;
import dev.dover.runtime.LimitReached;
import java.util.List;

/** A source and its forms. It is immutable, so that contexts and threads can share it. */
public record Program(Source source, List<Syntax> forms, boolean infix) {
  public static final int MAX_NESTING = 400;
  public static final int MAX_CHARACTERS = 16 << 20;

  /**
   * Reads a source.
   *
   * @throws ReadError if it is malformed or nested too deeply
   */
  public static Program read(Source source, boolean infix) {
    requireSize(source.name(), source.text().length());
    List<Syntax> forms =
        infix
            ? DefinitionOrder.arrange(InfixReader.read(source, MAX_NESTING))
            : PrefixReader.read(source, MAX_NESTING);
    return new Program(source, forms, infix);
  }

  /** Reads infix source in which a malformed definition is an error only when it is run. */
  public static Program readLeniently(Source source) {
    requireSize(source.name(), source.text().length());
    List<Syntax> forms = InfixReader.readLeniently(source, MAX_NESTING);
    return new Program(source, DefinitionOrder.arrange(forms), true);
  }

  /** Several infix programs as one, in which each may use the definitions of all. */
  public static Program join(List<Program> parts) {
    List<Syntax> forms = parts.stream().flatMap(part -> part.forms.stream()).toList();
    return new Program(parts.get(parts.size() - 1).source, DefinitionOrder.arrange(forms), true);
  }

  public static void requireSize(String name, long characters) {
    if (characters > MAX_CHARACTERS) {
      throw new LimitReached(
          LimitReached.Kind.SOURCE_SIZE,
          name
              + " is past the source size limit of "
              + LimitReached.count(MAX_CHARACTERS)
              + " characters",
          List.of("split it into several files"));
    }
  }
}
