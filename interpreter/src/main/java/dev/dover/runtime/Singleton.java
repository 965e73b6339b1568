package dev.dover.runtime;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The type of exactly one value. */
public final class Singleton extends Type {
  private final Object value;

  public Singleton(Object value) {
    this.value = value;
  }

  public Object value() {
    return value;
  }

  @Override
  public boolean includes(Object candidate) {
    return value.equals(candidate);
  }

  @Override
  protected boolean isWithin(Type wider) {
    return wider.includes(value);
  }

  @Override
  public boolean addSingletonsTo(List<Singleton> singletons) {
    singletons.add(this);
    return true;
  }

  @Override
  public String describe(Function<Object, String> show) {
    String shown = show.apply(value);
    boolean bareSymbol = value instanceof Symbol && !shown.startsWith("#\"");
    return "(singleton " + (bareSymbol ? "'" : "") + shown + ")";
  }

  @Override
  public DylanClass dylanClass() {
    return Classes.SINGLETON;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    // A singleton of a singleton goes by address, so that a tower of them is not followed down.
    return other instanceof Singleton singleton
        && (value instanceof Singleton ? value == singleton.value : value.equals(singleton.value));
  }

  @Override
  public int hashCode() {
    return value instanceof Singleton ? System.identityHashCode(value) : value.hashCode();
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.OBJECT);
    census.add(value);
  }
}
