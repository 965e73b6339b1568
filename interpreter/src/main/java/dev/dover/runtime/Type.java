package dev.dover.runtime;

import java.util.List;
import java.util.function.Function;

/** A set of values that a parameter, variable or slot can be restricted to. */
public abstract class Type extends DylanObject {
  public abstract boolean includes(Object value);

  /** Whether every value of this type is of the other. */
  public final boolean isSubtypeOf(Type other) {
    return equals(other) || isWithin(other) || other.covers(this);
  }

  /** The half of {@link #isSubtypeOf} that the narrower type knows how to decide. */
  protected abstract boolean isWithin(Type wider);

  /** The half of {@link #isSubtypeOf} that the wider type knows how to decide. */
  protected boolean covers(Type narrower) {
    return false;
  }

  /**
   * Adds the singletons that this type tells from the rest of their class.
   *
   * @return false if those and a value's class are not enough to decide {@link #includes}, so that
   *     dispatch on this type cannot be cached
   */
  public boolean addSingletonsTo(List<Singleton> singletons) {
    return false;
  }

  /** The type as it is written in a program, given a way to write values. */
  public abstract String describe(Function<Object, String> show);
}
