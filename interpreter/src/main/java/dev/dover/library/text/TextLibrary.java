package dev.dover.library.text;

import dev.dover.eval.Builtins;

/** Declares every built-in of this package. */
public final class TextLibrary {
  private TextLibrary() {}

  public static void declare(Builtins b) {
    b.topic("Output");
    Output.declare(b);
    b.topic("Input and streams");
    Input.declare(b);
    Streams.declare(b);
    b.topic("Text");
    Letters.declare(b);
    Numerals.declare(b);
  }
}
