package dev.dover.library.manual;

import dev.dover.eval.Builtins;
import dev.dover.library.collections.Limited;

/** Declares this package's built-ins. */
public final class ManualLibrary {
  private ManualLibrary() {}

  public static void declare(Builtins builtins) {
    builtins.topic("Making types");
    Limited.declare(builtins);
    TypeConstructors.declare(builtins);
    builtins.topic("Programs");
    Conveniences.declare(builtins);
  }
}
