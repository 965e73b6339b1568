package dev.dover.grammar;

import static dev.dover.grammar.Lowering.group;

import dev.dover.grammar.generated.InfixParser.ArgumentsContext;
import dev.dover.grammar.generated.InfixParser.ClausesContext;
import dev.dover.grammar.generated.InfixParser.ExpressionContext;
import dev.dover.grammar.generated.InfixParser.PieceContext;
import dev.dover.grammar.generated.InfixParser.UnaryContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;

/** Gathers the pieces of a {@code case} or {@code select} into clauses, one for each arrow. */
final class Clauses {
  private record Clause(PieceContext head, List<ParserRuleContext> body) {}

  private Clauses() {}

  /** Clauses for {@code cond}. One with no body gives the value of its test. */
  static List<Syntax> ofCase(Lowering lowering, ClausesContext pieces) {
    List<Syntax> lowered = new ArrayList<>();
    for (Clause clause : gather(lowering, pieces)) {
      PieceContext head = clause.head();
      Span span = lowering.span(head);
      if (head.expression().size() > 1) {
        throw ReadError.malformed(
            span, "a clause of case has one test", "join the tests with |, or use select");
      }
      Syntax test =
          isOtherwise(head) ? otherwise(span) : lowering.expressions.expression(head.expression(0));
      lowered.add(
          clause.body().isEmpty() && !isOtherwise(head)
              ? group(span, test)
              : group(span, test, lowering.bodies.body(clause.body(), span)));
    }
    return lowered;
  }

  static List<Syntax> ofSelect(Lowering lowering, ClausesContext pieces) {
    List<Syntax> lowered = new ArrayList<>();
    for (Clause clause : gather(lowering, pieces)) {
      PieceContext head = clause.head();
      Span span = lowering.span(head);
      Syntax matches = isOtherwise(head) ? otherwise(span) : group(span, matches(lowering, head));
      lowered.add(group(span, matches, lowering.bodies.body(clause.body(), span)));
    }
    return lowered;
  }

  /** The matches may stand in parentheses. */
  private static List<Syntax> matches(Lowering lowering, PieceContext head) {
    List<Syntax> matches = new ArrayList<>();
    for (ExpressionContext match : head.expression()) {
      UnaryContext first = match.unary(0);
      ArgumentsContext listed = InfixExpressions.parenthesized(first.operand());
      if (listed != null && first.signs.isEmpty() && match.operators.isEmpty()) {
        matches.addAll(lowering.expressions.arguments(listed));
      } else {
        matches.add(lowering.expressions.expression(match));
      }
    }
    return matches;
  }

  private static List<Clause> gather(Lowering lowering, ClausesContext pieces) {
    List<Clause> clauses = new ArrayList<>();
    for (PieceContext piece : pieces.piece()) {
      Clause last = clauses.isEmpty() ? null : clauses.get(clauses.size() - 1);
      if (piece.ARROW() == null && !isOtherwise(piece)) {
        if (last == null || piece.expression().size() > 1) {
          throw ReadError.malformed(
              lowering.span(piece), "this needs => and what to do when it matches");
        }
        last.body().add(piece.getChild(ParserRuleContext.class, 0));
      } else if (last != null && isOtherwise(last.head())) {
        throw ReadError.malformed(lowering.span(piece), "no clause can follow otherwise");
      } else {
        List<ParserRuleContext> body = new ArrayList<>();
        if (piece.constituent() != null) {
          body.add(piece.constituent());
        }
        clauses.add(new Clause(piece, body));
      }
    }
    return clauses;
  }

  private static boolean isOtherwise(PieceContext piece) {
    return piece.OTHERWISE() != null;
  }

  private static Syntax otherwise(Span span) {
    return new Syntax.Keyword("else", span);
  }
}
