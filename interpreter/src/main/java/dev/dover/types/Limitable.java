package dev.dover.types;

import org.jspecify.annotations.Nullable;

/** A built-in collection that can be made from a {@link LimitedCollection}, and then obeys it. */
public interface Limitable {
  /** The type that it was made from, or null if it takes any element. */
  @Nullable LimitedCollection limit();

  /** Called once, on a new collection whose elements already fit. */
  void limitTo(LimitedCollection type);

  /** Its dimensions, or null if it can grow. */
  default int @Nullable [] fixedDimensions() {
    return null;
  }
}
