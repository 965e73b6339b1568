package dev.dover.fuzz;

import dev.dover.Notation;

/** Jazzer's target for the prefix reader, and for whatever it accepts. */
public final class PrefixFuzzer {
  private PrefixFuzzer() {}

  public static void fuzzerTestOneInput(byte[] saved) {
    Verdict.ofFile(saved, Notation.PREFIX);
  }
}
