package dev.dover.runtime;

import org.jspecify.annotations.Nullable;

/** Anything that can be called: an instance of {@code <function>}. */
public abstract class Procedure extends DylanObject {
  /** The name for messages, or null for an anonymous method. */
  public abstract @Nullable String name();

  public abstract Parameters parameters();

  public final String title() {
    String name = name();
    return name == null ? "an anonymous method" : name;
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.FUNCTION;
  }
}
