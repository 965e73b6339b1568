package dev.dover.runtime;

/**
 * A value of the language other than a boolean, an integer or a float. For every value, {@code
 * equals} is the language's {@code id?}, so mutable objects must not override it.
 */
public abstract class DylanObject extends HeapObject {
  public abstract DylanClass dylanClass();
}
