package dev.dover;

import dev.dover.runtime.Instance;
import org.jspecify.annotations.Nullable;

/**
 * The base of Java objects that can stand behind instances of scripts' subclasses. Handed back to
 * the context that made it, such an object is the script's instance again; in any other context it
 * is a plain host object.
 */
public abstract class Extensible {
  @Nullable Context context;
  @Nullable Instance instance;

  /** For subclasses. */
  protected Extensible() {}
}
