package dev.dover.collection;

import dev.dover.runtime.Budget;
import dev.dover.runtime.Sizes;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Numbers the objects that one context hashes by identity. The JVM's own identity hashes differ
 * from run to run, which would show in {@code =hash} and in the count of steps.
 */
public final class Serials {
  private final Map<Object, Long> numbers = new WeakHashMap<>();
  private long issued;

  long of(Object object, Budget budget) {
    Long known = numbers.get(object);
    if (known != null) {
      return known;
    }
    budget.note(2 * Sizes.OBJECT);
    numbers.put(object, ++issued);
    return issued;
  }
}
