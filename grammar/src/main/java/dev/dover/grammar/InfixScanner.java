package dev.dover.grammar;

import static dev.dover.grammar.generated.InfixLexer.*;

import dev.dover.grammar.InfixNesting.Opener;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/**
 * Cuts infix text into the tokens of one top-level constituent after another. It pairs each {@code
 * end} with its opener and bounds the nesting before the parser can recurse. Knowing what is open,
 * it also decides where a word such as {@code from} is special, and where it is only a name.
 */
final class InfixScanner {
  private final Source source;
  private final InfixWords words;
  private final InfixNesting nesting;
  private List<Token> tokens = new ArrayList<>();
  private int start;

  InfixScanner(Source source, int maxNesting) {
    this.source = source;
    this.start = FileHeader.startOfCode(source);
    this.words = new InfixWords(source, start);
    this.nesting = new InfixNesting(source, maxNesting);
  }

  /** The tokens of the next constituent with its semicolon; none at the end of the text. */
  List<Token> nextConstituent() {
    tokens = new ArrayList<>();
    nesting.clear();
    start = words.peek().getStartIndex();
    while (words.peek().getType() != Token.EOF) {
      try {
        scan(words.next());
      } catch (ReadError mistake) {
        throw nesting.blame(mistake);
      }
      if (previous() == SEMICOLON && nesting.isEmpty()) {
        return tokens;
      }
    }
    if (!nesting.isEmpty()) {
      throw nesting.unfinished();
    }
    return tokens;
  }

  /** After a mistake, goes on from the next definition, or past the next end at the margin. */
  void skipToNextDefinition(ReadError mistake) {
    String text = source.text();
    int from = tokens.isEmpty() ? Math.max(start, mistake.span().start()) : start;
    int line = text.indexOf('\n', from) + 1;
    boolean ended = false;
    while (line > 0) {
      int next = text.indexOf('\n', line) + 1;
      String content = text.substring(line, next == 0 ? text.length() : next).stripTrailing();
      if (ended || content.stripLeading().startsWith("define ")) {
        break;
      }
      ended = content.endsWith(";") && (content.startsWith("end ") || content.equals("end;"));
      line = next;
    }
    start = line == 0 ? text.length() : line;
    words.moveTo(start);
  }

  private void scan(CommonToken token) {
    if (InfixWords.isWord(token) && !isSpecial(token)) {
      token.setType(NAME);
    } else if (token.getType() == KEYWORD) {
      settleKeyword(token);
    }
    int before = previous();
    tokens.add(token);
    switch (token.getType()) {
      case NAME -> nesting.notice(token, next() == OPEN);
      case DEFINE -> definition(token);
      case LOCAL -> localMethod();
      case END -> end(token);
      case OPEN -> nesting.enter(token).headerOf = before == FOR || before == SELECT ? before : 0;
      case OPEN_SQUARE, OPEN_BRACE, OPEN_LIST, OPEN_VECTOR -> nesting.enter(token);
      case CLOSE, CLOSE_SQUARE, CLOSE_BRACE -> nesting.leave(token);
      case BEGIN,
          BLOCK,
          CASE,
          FOR,
          IF,
          METHOD,
          SELECT,
          UNLESS,
          WHEN,
          DYNAMIC_BIND,
          WITH_OUTPUT,
          WITH_INPUT,
          TEST_BLOCK ->
          nesting.enter(token);
      case ITERATE -> named(nesting.enter(token));
      case UNTIL, WHILE -> {
        if (!startsForClause(before)) {
          nesting.enter(token);
        }
      }
      default -> {}
    }
  }

  private boolean isSpecial(Token word) {
    if (previous() == DOT) {
      return word.getType() == END;
    }
    boolean inPlace = previous() != LET && !isOperator(previous());
    return switch (word.getType()) {
      case DEFINE, END, LET, LOCAL, OTHERWISE, ELSE, ELSEIF -> true;
      case BEGIN, BLOCK, CASE, FOR, IF, METHOD, SELECT, UNLESS, UNTIL, WHILE -> true;
      case WHEN, DYNAMIC_BIND, WITH_OUTPUT, WITH_INPUT, TEST_BLOCK, TABLING -> next() == OPEN;
      case ITERATE -> next() == NAME || (next() >= BENCHMARK && next() < OPEN);
      case HANDLER -> previous() == LET && next() != EQUAL && next() != OF_TYPE;
      case FINALLY -> nesting.innermost() == FOR && inPlace;
      case AFTERWARDS, CLEANUP -> nesting.innermost() == BLOCK && inPlace;
      case EXCEPTION -> nesting.innermost() == BLOCK && next() == OPEN;
      case SLOT -> nesting.innermost() == CLASS && previous() != SLOT && startsVariable();
      case KEYWORD_WORD -> nesting.innermost() == CLASS && previous() != SLOT && inPlace;
      case BY -> nesting.header() != 0 && endsOperand(previous());
      case FROM, TO, ABOVE, BELOW, IN, KEYED_BY, USING, THEN ->
          nesting.header() == FOR && endsOperand(previous());
      default -> false;
    };
  }

  /**
   * {@code size:} labels what follows it at the start of a list item, and is otherwise a symbol.
   */
  private void settleKeyword(CommonToken keyword) {
    int before = previous();
    if (startsForClause(before) && keyword.getText().equalsIgnoreCase("until:")) {
      keyword.setType(UNTIL);
    } else if (startsForClause(before) && keyword.getText().equalsIgnoreCase("while:")) {
      keyword.setType(WHILE);
    } else if (before == SYMBOL && nesting.innermost() == CLASS) {
      // The manual itself leaves out the comma in "keyword size: init-value: 0".
      CommonToken comma = new CommonToken(keyword);
      comma.setType(COMMA);
      tokens.add(comma);
    } else if (!(before == OPEN || before == OPEN_SQUARE || before == COMMA || before == KEY)
        || !startsExpression(words.peek())) {
      keyword.setType(SYMBOL);
    }
  }

  private void definition(Token define) {
    nesting.requireTopLevel(define);
    while (words.peek().getType() == NAME) {
      tokens.add(words.next());
    }
    switch (next()) {
      case CONSTANT, VARIABLE, TABLE -> take();
      case GENERIC, DOMAIN -> {
        take();
        takeName();
      }
      case METHOD, FUNCTION, CLASS, TEST, BENCHMARK, SUITE -> named(nesting.enter(take()));
      case LIBRARY, MODULE -> {
        // The clauses list names, and any word may be one.
        named(nesting.enter(take()));
        while (next() != END && next() != DEFINE && next() != Token.EOF) {
          take();
        }
      }
      case Token.EOF -> {}
      default -> throw unknownDefinition(define);
    }
  }

  private ReadError unknownDefinition(Token define) {
    int index = tokens.lastIndexOf(define) + 1;
    for (Token word : tokens.subList(index, tokens.size())) {
      if (word.getText().equalsIgnoreCase("macro")) {
        return ReadError.malformed(
            Tokens.span(source, define, word),
            "define macro is not supported",
            "write a method instead, or a prefix macro with define-macro in a .dyl file");
      }
    }
    return ReadError.malformed(
        Tokens.span(source, define, tokens.get(tokens.size() - 1)),
        "this is not a kind of definition that Dover knows",
        "define is followed by constant, variable, method, function, generic, class, table,"
            + " domain, library, module, test, benchmark or suite");
  }

  /** The word {@code method} is optional here, so it is supplied when missing. */
  private void localMethod() {
    CommonToken method = next() == METHOD ? words.next() : new CommonToken(words.peek());
    if (method.getType() == Token.EOF) {
      return;
    }
    method.setType(METHOD);
    tokens.add(method);
    Opener opener = nesting.enter(method);
    opener.local = true;
    named(opener);
  }

  private void named(Opener opener) {
    if (takeName()) {
      opener.name = tokens.get(tokens.size() - 1);
    }
  }

  /** Takes the optional labels after {@code end} into that token, and checks them. */
  private void end(CommonToken end) {
    Opener opener = nesting.leave(end);
    if (next() == opener.token.getType() && (opener.name != null || isOnLineOf(end))) {
      end.setStopIndex(words.next().getStopIndex());
    }
    Token name = opener.name;
    if (name != null
        && InfixWords.isWord(words.peek())
        && (InfixWords.name(source, name).equals(InfixWords.name(source, words.peek()))
            || isFreelyLabelled(opener, end))) {
      end.setStopIndex(words.next().getStopIndex());
    } else if (isOnLineOf(end) && isLabel(words.peek(), end, opener)) {
      throw nesting.mismatch(opener, Tokens.span(source, end, words.peek()));
    }
    if (opener.local && next() == COMMA) {
      take();
      localMethod();
    }
  }

  /** Published suites often end a test with the name of the one it was copied from. */
  private boolean isFreelyLabelled(Opener opener, Token end) {
    int kind = opener.token.getType();
    return (kind == TEST || kind == SUITE) && next() == NAME && isOnLineOf(end);
  }

  private static boolean isLabel(Token word, Token end, Opener opener) {
    boolean labelled = end.getText().length() > "end".length();
    boolean kind = word.getType() >= BEGIN && word.getType() <= VARIABLE;
    return (kind || word.getType() == NAME) && (!labelled || opener.name != null);
  }

  private boolean isOnLineOf(Token token) {
    return words.peek().getLine() == token.getLine();
  }

  private Token take() {
    Token token = words.next();
    tokens.add(token);
    return token;
  }

  private boolean takeName() {
    if (!InfixWords.isWord(words.peek()) || next() == END) {
      return false;
    }
    words.peek().setType(NAME);
    take();
    return true;
  }

  private int previous() {
    return tokens.isEmpty() ? 0 : tokens.get(tokens.size() - 1).getType();
  }

  private int next() {
    return words.peek().getType();
  }

  private boolean startsForClause(int before) {
    return nesting.header() == FOR && (before == OPEN || before == COMMA);
  }

  private boolean startsVariable() {
    return InfixWords.isWord(words.peek()) && next() != END;
  }

  private static boolean startsExpression(Token token) {
    return switch (token.getType()) {
      case OPEN, OPEN_LIST, OPEN_VECTOR, MINUS, PLUS, NOT -> true;
      case END -> false;
      default -> InfixWords.isWord(token) || isAtom(token.getType());
    };
  }

  static boolean endsOperand(int type) {
    return type == CLOSE || type == CLOSE_SQUARE || type == END || isAtom(type);
  }

  // These two rely on the order of the rules in InfixLexer.g4.

  private static boolean isAtom(int type) {
    return type >= BOOLEAN && type <= NAME;
  }

  private static boolean isOperator(int type) {
    return type >= POWER && type <= ASSIGN;
  }
}
