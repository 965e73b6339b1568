package dev.dover.cli.shared;

import dev.dover.Value;

/** Shows what evaluation came to: its values, and the checks that it registered. */
public final class Results {
  private Results() {}

  /** Prints each of the result's values on a line of its own. */
  public static void print(Value result, Console console) {
    for (Value value : result.values()) {
      String written = value.toString();
      console.freshLine();
      console.out().println(console.outIsTerminal() ? Console.safe(written) : written);
    }
  }
}
