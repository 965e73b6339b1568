package dev.dover.trace.model;

import java.util.Locale;

/** The rules of the environment model, and the other events that make a step. */
public enum Rule {
  START,
  /** Evaluation of a compound expression is about to begin. */
  EVALUATE,
  LOOKUP,
  METHOD,
  APPLY,
  BUILT_IN,
  RETURN,
  BIND,
  LOOP,
  IF,
  SET,
  DEFINE,
  DISPATCH,
  NEXT_METHOD,
  RESUME,
  YIELD,
  EXIT,
  ERROR,
  END;

  /** The name that users and stored traces know the rule by. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether a step of this rule is the first of its expression's evaluation. */
  public boolean beginsExpression() {
    return this == EVALUATE || this == LOOKUP;
  }
}
