package dev.dover.library.collections;

import dev.dover.collection.Cursor;
import dev.dover.collection.Indexed;
import dev.dover.collection.Range;
import dev.dover.collection.Stretchy;
import dev.dover.collection.Table;
import dev.dover.collection.Work;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.Sizes;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies the elements of whole collections into arrays, for the functions that need them all. */
public final class Contents {
  private static final Primitive AS_VECTOR =
      Primitive.internal(
          "(concatenate sequence)", (m, a) -> of(m, "concatenate", a[0], DylanVector::new));

  private Contents() {}

  /** Goes on with a fresh array of a collection's elements. */
  public static Object of(
      Machine m, String name, Object collection, Function<Object[], Object> then) {
    Object[] items = ofBuiltIn(m, name, collection);
    if (items != null) {
      m.keep(items);
      return then.apply(items);
    }
    Stretchy found = buffer(m);
    Walk walk = Walk.over(m, name, collection);
    return walk.each(() -> gather(m, found, walk.element()), () -> then.apply(toArray(m, found)));
  }

  /** Goes on with the elements of the collections from an index on, joined in a fresh array. */
  static Object ofAll(
      Machine m, String name, Object[] collections, int from, Function<Object[], Object> then) {
    long total = 0;
    for (int i = from; i < collections.length; i++) {
      Object collection = collections[i];
      if (Cursor.over(collection) == null) {
        int place = i;
        m.charge(i - from);
        return m.callThen(
            AS_VECTOR,
            new Object[] {collection},
            vector -> {
              collections[place] = vector;
              return ofAll(m, name, collections, from, then);
            });
      }
      total =
          Math.min(
              total + Math.min(size(m, name, collection), Integer.MAX_VALUE), Integer.MAX_VALUE);
    }
    Object[] items = Work.newArray(total, m.budget);
    int filled = 0;
    for (int i = from; i < collections.length; i++) {
      filled = copy(m, collections[i], items, filled);
    }
    m.keep(items);
    return then.apply(items);
  }

  /** The elements of a built-in collection, or null for one that only calls can read. */
  private static Object @Nullable [] ofBuiltIn(Machine m, String name, Object collection) {
    if (Cursor.over(collection) == null) {
      return null;
    }
    Object[] items = Work.newArray(size(m, name, collection), m.budget);
    copy(m, collection, items, 0);
    return items;
  }

  /** A growing array that the census sees. */
  static Stretchy buffer(Machine m) {
    Stretchy buffer = new Stretchy();
    m.keep(buffer);
    return buffer;
  }

  /** Adds to a buffer, and lets a {@link Walk} go on. */
  static @Nullable Object gather(Machine m, Stretchy buffer, Object item) {
    int before = buffer.capacity();
    buffer.addLast(item, m.budget);
    if (buffer.capacity() != before && before > 0) {
      m.release(Sizes.ofSlots(before));
    }
    return null;
  }

  /** Empties a buffer into an array of the right size. */
  static Object[] toArray(Machine m, Stretchy buffer) {
    Object[] items = buffer.toArray(m.budget);
    m.release(Sizes.ofSlots(buffer.capacity()));
    buffer.replace(items);
    return items;
  }

  private static long size(Machine m, String name, Object collection) {
    if (collection instanceof Table table) {
      return table.size();
    }
    long size = Indexed.size(collection);
    if (size == Range.ENDLESS) {
      throw Checks.endless(m, name, collection);
    }
    return size >= 0 ? size : Checks.properLength(m, name, collection);
  }

  private static int copy(Machine m, Object collection, Object[] target, int start) {
    if (collection instanceof DylanVector vector) {
      System.arraycopy(vector.items, 0, target, start, vector.items.length);
      return start + vector.items.length;
    }
    int next = start;
    Cursor cursor = Objects.requireNonNull(Cursor.over(collection));
    while (cursor.advance(m.budget)) {
      target[next++] = cursor.element();
    }
    return next;
  }
}
