package dev.dover.fuzz;

import dev.dover.Notation;

/** Jazzer's target for the infix reader, and for whatever it accepts. */
public final class InfixFuzzer {
  private InfixFuzzer() {}

  public static void fuzzerTestOneInput(byte[] saved) {
    Verdict.ofFile(saved, Notation.INFIX);
  }
}
