package dev.dover.library;

import dev.dover.collection.Indexed;
import dev.dover.collection.Range;
import dev.dover.collection.Table;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Truth;
import org.jspecify.annotations.Nullable;

/** The commonest cases of built-ins that are not intrinsics. See {@link Primitive.Quick}. */
final class QuickCases {
  private QuickCases() {}

  static void declare(Builtins b) {
    b.primitive("instance?")
        .withQuick(
            2,
            (m, value, type) -> type instanceof DylanClass c ? Truth.of(c.includes(value)) : null);
    b.primitive("first")
        .withQuick(1, (m, list, same) -> list instanceof Pair pair ? pair.head : null);
    b.primitive("second")
        .withQuick(
            1,
            (m, list, same) -> list instanceof Pair p && p.tail instanceof Pair q ? q.head : null);
    b.primitive("size").withQuick(1, (m, collection, same) -> size(collection));
    b.primitive("empty?")
        .withQuick(
            1,
            (m, collection, same) -> size(collection) instanceof Long n ? Truth.of(n == 0) : null);
    b.primitive("element").withQuick(2, QuickCases::element);
  }

  private static @Nullable Object size(Object collection) {
    long size = collection instanceof Table table ? table.size() : indexedSize(collection);
    return size < 0 ? null : (Object) size;
  }

  private static @Nullable Object element(Machine machine, Object collection, Object key) {
    return key instanceof Long index && index >= 0 && index < indexedSize(collection)
        ? Indexed.get(collection, index, machine.budget)
        : null;
  }

  /** Ranges are left out, since their elements cost arithmetic. */
  private static long indexedSize(Object collection) {
    return collection instanceof Range ? -1 : Indexed.size(collection);
  }
}
