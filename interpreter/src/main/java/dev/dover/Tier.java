package dev.dover;

/** How code is run. Results, errors and step counts are the same in every tier. */
public enum Tier {
  /** By the evaluator alone. */
  INTERPRET,
  /** Compiled the first time it runs, which is mainly of use for testing the compiler. */
  COMPILE,
  /** By the evaluator until it is hot, and then compiled. */
  AUTO
}
