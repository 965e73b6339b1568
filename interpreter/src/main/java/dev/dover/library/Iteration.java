package dev.dover.library;

import dev.dover.eval.Primitive;
import dev.dover.library.collections.Loops;

/** What the analyser calls to walk a collection. */
public final class Iteration {
  public static final Primitive START = Loops.START;
  public static final Primitive NEXT = Loops.NEXT;

  private Iteration() {}
}
