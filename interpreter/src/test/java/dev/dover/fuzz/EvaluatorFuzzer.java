package dev.dover.fuzz;

/** Jazzer's target for the evaluator, the compiler and the built-ins. */
public final class EvaluatorFuzzer {
  private EvaluatorFuzzer() {}

  public static void fuzzerTestOneInput(byte[] choices) {
    String program = Programs.from(choices);
    try {
      Verdict.ofProgram(program);
    } catch (RuntimeException | StackOverflowError e) {
      throw new AssertionError(program, e);
    }
  }
}
