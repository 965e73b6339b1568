package dev.dover.grammar;

import static dev.dover.grammar.Lowering.group;

import dev.dover.grammar.generated.InfixLexer;
import dev.dover.grammar.generated.InfixParser.MethodRestContext;
import dev.dover.grammar.generated.InfixParser.NamedContext;
import dev.dover.grammar.generated.InfixParser.ParameterContext;
import dev.dover.grammar.generated.InfixParser.ParametersContext;
import dev.dover.grammar.generated.InfixParser.ResultsContext;
import dev.dover.grammar.generated.InfixParser.VariableContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Lowers parameter lists. Declared results go at the end of the list, after {@code #values}. */
final class InfixMethods {
  private final Lowering lowering;

  InfixMethods(Lowering lowering) {
    this.lowering = lowering;
  }

  /** The parameter list and the body. */
  List<Syntax> anonymous(MethodRestContext method) {
    return List.of(
        signature(method.parameters(), method.variable(), method.results()),
        lowering.bodies.body(method.body()));
  }

  /** The name, the parameter list and the body. */
  List<Syntax> named(Token name, MethodRestContext method) {
    List<Syntax> parts = new ArrayList<>(List.of(lowering.name(name)));
    parts.addAll(anonymous(method));
    return parts;
  }

  Syntax signature(
      ParametersContext parameters,
      @Nullable VariableContext result,
      @Nullable ResultsContext results) {
    Span span = lowering.span(parameters);
    List<Syntax> items = parameters(parameters);
    if (result != null) {
      items.addAll(List.of(new Syntax.Name("#values", span), lowering.variable(result)));
    } else if (results != null) {
      items.add(new Syntax.Name("#values", span));
      items.addAll(lowering.bodies.variables(results.variables(), true));
    }
    return group(span, items);
  }

  private List<Syntax> parameters(ParametersContext parameters) {
    List<Syntax> items = new ArrayList<>();
    // The markers' token types rise in the order that they must be written.
    int section = 0;
    for (ParameterContext parameter : parameters.parameter()) {
      Token marker = parameter.marker;
      if (marker == null
          ? section != 0 && section != InfixLexer.KEY
          : marker.getType() <= section) {
        throw ReadError.malformed(
            lowering.span(parameter),
            "this parameter is out of order",
            "the required ones come first, then #next, #rest, #key and #all-keys");
      }
      if (marker != null) {
        section = marker.getType();
        items.add(lowering.name(marker));
      }
      if (parameter.variable() != null) {
        items.add(lowering.name(parameter.variable().start));
      } else if (parameter.named() != null) {
        items.add(section == 0 ? required(parameter.named()) : keyed(parameter.named()));
      }
      if (parameter.ALL_KEYS() != null && marker != null && marker.getType() == InfixLexer.KEY) {
        items.add(lowering.name(parameter.stop));
      }
    }
    return items;
  }

  private Syntax required(NamedContext parameter) {
    Span span = lowering.span(parameter);
    if (parameter.KEYWORD() != null || parameter.fallback != null) {
      throw ReadError.malformed(
          span,
          "only a parameter after #key can have a keyword or a default",
          "a type is written x :: <integer>, and one particular value x == 0");
    }
    if (parameter.singleton == null) {
      return lowering.variable(parameter.variable());
    }
    if (parameter.variable().type != null) {
      throw ReadError.malformed(span, "a parameter has a type or ==, but not both");
    }
    Syntax value = lowering.expressions.expression(parameter.singleton);
    return group(
        span, lowering.name(parameter.start), Lowering.form("singleton", value.span(), value));
  }

  /** {@code (keyword: variable default)}. */
  private Syntax keyed(NamedContext parameter) {
    Span span = lowering.span(parameter);
    if (parameter.singleton != null) {
      throw ReadError.malformed(span, "a keyword parameter takes its default with =, not ==");
    }
    Syntax keyword =
        parameter.KEYWORD() != null
            ? lowering.keyword(parameter.start)
            : new Syntax.Keyword(lowering.name(parameter.start).name(), span);
    Syntax variable = lowering.variable(parameter.variable());
    return parameter.fallback == null
        ? group(span, keyword, variable)
        : group(span, keyword, variable, lowering.expressions.expression(parameter.fallback));
  }
}
