package dev.dover.grammar;

import static dev.dover.grammar.Lowering.form;
import static dev.dover.grammar.Lowering.group;

import dev.dover.grammar.generated.InfixLexer;
import dev.dover.grammar.generated.InfixParser.CollectionStepContext;
import dev.dover.grammar.generated.InfixParser.ExplicitStepContext;
import dev.dover.grammar.generated.InfixParser.ExpressionContext;
import dev.dover.grammar.generated.InfixParser.ForClauseContext;
import dev.dover.grammar.generated.InfixParser.ForStatementContext;
import dev.dover.grammar.generated.InfixParser.NumericStepContext;
import dev.dover.grammar.generated.InfixParser.SteppingContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lowers one infix {@code for} to a prefix one:
 *
 * <pre>
 * (bind (what is computed once…)
 *   (for ((variable first next)…) ((or exhausted… end-test) finally)
 *     (bind (the elements of the collections…) body)))
 * </pre>
 */
final class ForLoop {
  private record Stepped(Syntax variable, Syntax first, Syntax next, boolean seesElements) {}

  private final Lowering lowering;
  private final Span span;
  private final List<Syntax> once = new ArrayList<>();
  private final List<Stepped> stepped = new ArrayList<>();
  private final List<Syntax> exhausted = new ArrayList<>();
  private final List<Syntax> elements = new ArrayList<>();

  private ForLoop(Lowering lowering, Span span) {
    this.lowering = lowering;
    this.span = span;
  }

  static Syntax lower(Lowering lowering, ForStatementContext statement) {
    return new ForLoop(lowering, lowering.span(statement)).lower(statement);
  }

  private Syntax lower(ForStatementContext statement) {
    List<ForClauseContext> clauses = statement.forClauses().forClause();
    if (clauses.size() > lowering.maxNesting / 8) {
      throw ReadError.tooDeep(span, lowering.maxNesting);
    }
    if (statement.FINALLY() == null && clauses.size() == 1 && isPlain(clauses.get(0).stepping())) {
      return forEach(clauses.get(0), lowering.bodies.body(statement.body(0)));
    }
    List<Syntax> endTests = new ArrayList<>();
    for (ForClauseContext clause : clauses) {
      if (clause.stepping() instanceof NumericStepContext numbers) {
        count(clause, numbers);
      } else if (clause.stepping() instanceof CollectionStepContext collection) {
        walk(clause, collection);
      } else if (clause.stepping() instanceof ExplicitStepContext step) {
        Syntax first = expression(step.first);
        stepped.add(new Stepped(variable(clause), first, expression(step.next), true));
      } else {
        Syntax test = expression(clause.expression());
        boolean until = clause.start.getType() == InfixLexer.UNTIL;
        endTests.add(until ? test : form("not", test.span(), test));
      }
    }
    for (Syntax test : endTests) {
      exhausted.add(withElements(test));
    }
    List<Syntax> variables = new ArrayList<>();
    for (Stepped step : stepped) {
      Syntax next = step.seesElements() ? withElements(step.next()) : step.next();
      variables.add(group(span, step.variable(), step.first(), next));
    }
    Syntax body = withElements(lowering.bodies.body(statement.body(0)));
    Syntax result =
        statement.FINALLY() == null
            ? Lowering.falseAt(span)
            : lowering.bodies.body(statement.body(1));
    Syntax done = exhausted.size() == 1 ? exhausted.get(0) : form("or", span, exhausted);
    Syntax loop = form("for", span, group(span, variables), group(span, done, result), body);
    return once.isEmpty() ? loop : form("bind", span, group(span, once), loop);
  }

  private static boolean isPlain(@Nullable SteppingContext stepping) {
    return stepping instanceof CollectionStepContext step
        && step.variable() == null
        && step.protocol == null;
  }

  /** The commonest loop has a prefix form of its own. */
  private Syntax forEach(ForClauseContext clause, Syntax body) {
    Syntax collection = expression(((CollectionStepContext) clause.stepping()).collection);
    Syntax each = group(lowering.span(clause), variable(clause), collection);
    return form("for-each", span, group(span, each), group(span), body);
  }

  private void count(ForClauseContext clause, NumericStepContext numbers) {
    Span at = lowering.span(clause);
    Syntax.Name name = lowering.name(clause.start);
    Syntax first = expression(numbers.first);
    if (first instanceof Syntax.Group) {
      first = computedOnce("start", first);
    }
    Syntax bound = numbers.bound == null ? first : computedOnce("bound", expression(numbers.bound));
    Syntax step =
        numbers.increment == null
            ? new Syntax.Constant(1L, at)
            : computedOnce("step", expression(numbers.increment));
    stepped.add(new Stepped(variable(clause), first, form("+", at, name, step), false));
    if (numbers.limit != null) {
      exhausted.add(
          switch (numbers.limit.getType()) {
            case InfixLexer.BELOW -> form(">=", at, name, bound);
            case InfixLexer.ABOVE -> form("<=", at, name, bound);
            default -> isPast(name, bound, step, at);
          });
    }
  }

  /** Which way is past the bound of {@code to} depends on the sign of the step. */
  private static Syntax isPast(Syntax name, Syntax bound, Syntax step, Span at) {
    Syntax under = form("<", at, name, bound);
    Syntax over = form(">", at, name, bound);
    if (step instanceof Syntax.Constant constant && constant.value() instanceof Number number) {
      return number.doubleValue() < 0 ? under : over;
    }
    return form("if", at, form("negative?", at, step), under, over);
  }

  private void walk(ForClauseContext clause, CollectionStepContext collection) {
    Span at = lowering.span(clause);
    List<Syntax> walked = new ArrayList<>(List.of(expression(collection.collection)));
    walked.add(new Syntax.Constant(collection.variable() != null, at));
    if (collection.protocol != null) {
      walked.add(expression(collection.protocol));
    }
    Syntax place = computedOnce("place", form("walk", at, walked));
    exhausted.add(form("walk-ends?", at, place));
    elements.add(group(at, variable(clause), form("walk-element", at, place)));
    if (collection.variable() != null) {
      Syntax key = lowering.variable(collection.variable());
      elements.add(group(at, key, form("walk-key", at, place)));
    }
  }

  private Syntax computedOnce(String role, Syntax value) {
    if (value instanceof Syntax.Constant) {
      return value;
    }
    Syntax temporary = Lowering.temporary(role + " " + once.size(), value.span());
    once.add(group(value.span(), temporary, value));
    return temporary;
  }

  private Syntax withElements(Syntax form) {
    return elements.isEmpty() ? form : form("bind", form.span(), group(span, elements), form);
  }

  private Syntax variable(ForClauseContext clause) {
    return lowering.variable(clause.variable());
  }

  private Syntax expression(ExpressionContext expression) {
    return lowering.expressions.expression(expression);
  }
}
