package dev.dover.grammar;

import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the characters that cannot be seen, or that pass for others, and names them. */
final class LookAlikes {
  // Each letter of the first string is Cyrillic or Greek, and passes for the one below it.
  private static final String FOREIGN_LETTERS = "аеорсухіјѕԁһАВЕКМНОРСТХІЈЅοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
  private static final String LATIN_LETTERS = "aeopcyxijsdhABEKMHOPCTXIJSoABEZHIKMNOPTYX";

  private static final int REPLACEMENT_CHARACTER = 0xFFFD;

  private LookAlikes() {}

  /** Throws if {@code name}, which begins at {@code start}, has such a character. */
  static void refuseIn(String name, Source source, int start) {
    boolean passesForLatin = passesForLatin(name);
    for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
      int c = name.codePointAt(at);
      if (isInvisible(c)
          || c == REPLACEMENT_CHARACTER
          || plainSign(c) != null
          || (passesForLatin && FOREIGN_LETTERS.indexOf(c) >= 0)) {
        throw error(source, start + at);
      }
    }
  }

  /** Explains why the character at {@code offset} cannot be read. */
  static ReadError error(Source source, int offset) {
    int c = source.text().codePointAt(offset);
    Span span = new Span(source, offset, offset + Character.charCount(c));
    if (c == 0 || c == REPLACEMENT_CHARACTER) {
      return ReadError.malformed(
          span,
          "cannot read the character " + describe(c),
          "the file may be damaged, or not be plain text; save it again as UTF-8 text");
    }
    if (isInvisible(c)) {
      return ReadError.malformed(
          span, "there is an invisible character here: " + describe(c), "delete it");
    }
    int letter = FOREIGN_LETTERS.indexOf(c);
    String plain = letter >= 0 ? LATIN_LETTERS.substring(letter, letter + 1) : plainSign(c);
    String named = Character.toString(c) + " is " + describe(c);
    return plain == null
        ? ReadError.malformed(span, named + ", which has no meaning here")
        : ReadError.malformed(span, named + ", not " + plain, "type " + plain + " in its place");
  }

  static boolean isInvisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.PRIVATE_USE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      case Character.SPACE_SEPARATOR -> c != ' ';
      default -> isBlankLetter(c) || (c >= 0xFE00 && c <= 0xFE0F) || (c & 0xFFFE) == 0xFFFE;
    };
  }

  static String codePoint(int c) {
    return String.format(Locale.ROOT, "U+%04X", c);
  }

  private static String describe(int c) {
    String name = Character.getName(c);
    return codePoint(c) + (name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")");
  }

  private static boolean isBlankLetter(int c) {
    return c == 0x034F || c == 0x115F || c == 0x1160 || c == 0x2800 || c == 0x3164 || c == 0xFFA0;
  }

  /** A name in another alphabet is welcome; a Latin name with a stray twin in it is a trap. */
  private static boolean passesForLatin(String name) {
    boolean latin = false;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c >= 0x370 && Character.isLetter(c) && FOREIGN_LETTERS.indexOf(c) < 0) {
        return false;
      }
      latin |= c < 0x80 && Character.isLetter(c);
    }
    return latin;
  }

  /** What to type for a typographic sign, or null if {@code c} stands for nothing else. */
  private static @Nullable String plainSign(int c) {
    return switch (c) {
      case '×', '∗', '⋅', '·', '✕', '⁎' -> "*";
      case '÷', '∕', '⁄' -> "/";
      case '≤', '⩽' -> "<=";
      case '≥', '⩾' -> ">=";
      case '≠' -> "~=";
      case '⇒' -> "=>";
      case '‹', '⟨', '〈', '˂' -> "<";
      case '›', '⟩', '〉', '˃' -> ">";
      case '′', '´', 'ʼ', 'ʹ', '‚', '‛' -> "'";
      case '″', '«', '»', '〝', '〞' -> "\"";
      case '˜', '∼' -> "~";
      case 'ˆ' -> "^";
      case '∶', '꞉' -> ":";
      case '∣', '¦' -> "|";
      case '⁃', '˗', '─' -> "-";
      case 'ª', 'º' -> null;
      default -> c < 0x80 ? null : compatibleAscii(c);
    };
  }

  /** Full-width forms, ligatures, mathematical letters and the ellipsis all decompose to ASCII. */
  private static @Nullable String compatibleAscii(int c) {
    if (Character.getType(c) == Character.OTHER_NUMBER) {
      return null;
    }
    String plain = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC);
    return plain.chars().allMatch(part -> part > ' ' && part <= '~') ? plain : null;
  }
}
