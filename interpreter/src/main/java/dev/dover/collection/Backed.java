package dev.dover.collection;

import dev.dover.runtime.Census;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.Instance;
import dev.dover.runtime.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instance of a script's subclass of a table, a deque or a stretchy vector. */
public final class Backed extends Instance {
  private static final List<DylanClass> BASES =
      List.of(
          Classes.OBJECT_TABLE,
          Classes.STRING_TABLE,
          Classes.TABLE,
          Classes.STRETCHY_VECTOR,
          Classes.DEQUE);

  private final Object store;

  public Backed(Shape shape, Object store) {
    super(shape, new Object[shape.slots().size()]);
    this.store = store;
  }

  /** The built-in class that keeps the elements of a class's instances, if there is one. */
  public static @Nullable DylanClass baseOf(DylanClass type) {
    return type.isSubclassOf(Classes.STRETCHY_COLLECTION)
        ? BASES.stream().filter(type::isSubclassOf).findFirst().orElse(null)
        : null;
  }

  /** The built-in collection that keeps a value's elements; usually the value itself. */
  public static Object storeOf(Object value) {
    return value instanceof Backed backed ? backed.store : value;
  }

  @Override
  protected void count(Census census) {
    super.count(census);
    census.add(store);
  }
}
