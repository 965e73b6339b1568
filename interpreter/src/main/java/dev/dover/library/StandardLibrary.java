package dev.dover.library;

import dev.dover.eval.Builtins;

/** Every group of built-ins, in the order of the reference. */
public final class StandardLibrary {
  private StandardLibrary() {}

  public static void declare(Builtins builtins) {}
}
