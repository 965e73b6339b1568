package dev.dover.library.collections;

import dev.dover.collection.Indexed;
import dev.dover.collection.MultiArray;
import dev.dover.collection.Spine;
import dev.dover.collection.Stretchy;
import dev.dover.collection.Work;
import dev.dover.eval.Builtins;
import dev.dover.eval.Callback;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.EmptyList;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The functions that call a function on every element. */
final class Mapping {
  private Mapping() {}

  static void declare(Builtins b) {
    b.topic("Mapping");
    b.define(
        "(do (function <function>) (collection <collection>) #rest more)",
        "Calls a function on the elements of the collections, side by side, and returns `#f`.",
        "(do identity '(1 2)) ; => #f",
        (m, a) -> Walk.over(m, "do", from(a, 1)).calling(a[0], ignored -> null, () -> Truth.FALSE));
    b.define(
        "(map (function <function>) (collection <collection>) #rest more)",
        "A collection like the first, of the function's values for the elements of the collections, side by side.",
        "(map + '(1 2) #(10 20)) ; => (11 22)",
        (m, a) -> Results.withClassFor(m, a[1], type -> map(m, "map", type, a[0], from(a, 1))));
    b.define(
        "(map-as (class <type>) (function <function>) (collection <collection>) #rest more)",
        "Like `map`, but the result is of the given class.",
        "(map-as <vector> inc '(1 2)) ; => #(2 3)",
        (m, a) -> map(m, "map-as", a[0], a[1], from(a, 2)));
    b.define(
        "(map-into (target <mutable-collection>) (function <function>) (collection <collection>) #rest more)",
        "Like `map`, but stores the values in the target, and returns it.",
        "(map-into (vector 0 0 0) inc '(1 2)) ; => #(2 3 0)",
        Mapping::mapInto);
    b.define(
        "(any? (predicate <function>) (collection <collection>) #rest more)",
        "The first true value of the predicate, or `#f`.",
        "(any? even? '(1 2 3)) ; => #t",
        (m, a) ->
            Walk.over(m, "any?", from(a, 1))
                .calling(a[0], value -> Truth.isTrue(value) ? value : null, () -> Truth.FALSE));
    b.define(
        "(every? (predicate <function>) (collection <collection>) #rest more)",
        "Whether the predicate is true of all the elements.",
        "(every? < '(1 2) '(2 3)) ; => #t",
        (m, a) ->
            Walk.over(m, "every?", from(a, 1))
                .calling(a[0], value -> Truth.isTrue(value) ? null : value, () -> Truth.TRUE));
    b.define(
        "(reduce (function <function>) initial (collection <collection>))",
        "Combines the elements from the left, starting from the initial value.",
        "(reduce - 10 '(1 2)) ; => 7",
        (m, a) -> reduce(m, "reduce", a[0], a[1], a[2]));
    b.define(
        "(reduce1 (function <function>) (collection <collection>))",
        "Like `reduce`, but starts from the first element.",
        "(reduce1 max '(3 9 4)) ; => 9",
        (m, a) -> reduce(m, "reduce1", a[0], null, a[1]));
    b.define(
        "(replace-elements! (collection <mutable-collection>) (predicate <function>) (function <function>) #key count)",
        "Replaces each element that satisfies the predicate, or the first `count` of them, with the function's value for it.",
        "(replace-elements! (list 1 2 3) odd? -) ; => (-1 2 -3)",
        Mapping::replaceElements);
    b.define(
        "(fill! (collection <mutable-collection>) value #key start end)",
        "Stores a value in every element, or in those of a sequence from `start` up to `end`.",
        "(fill! (vector 1 2 3) 0 start: 1) ; => #(1 0 0)",
        Mapping::fill);
  }

  private static Object[] from(Object[] arguments, int first) {
    return Arrays.copyOfRange(arguments, first, arguments.length);
  }

  /** Maps into a new collection of a type. */
  static Object map(Machine m, String name, Object type, Object function, Object... collections) {
    if (type.equals(Classes.LIST)) {
      return mapToList(m, Walk.over(m, name, collections), function);
    }
    Results.requireCollectionType(m, name, type);
    Stretchy values = Contents.buffer(m);
    if (!Results.isKeyed(type)) {
      boolean sameShape = type.equals(Classes.ARRAY) && collections[0] instanceof MultiArray;
      return Walk.over(m, name, collections)
          .calling(
              function,
              value -> Contents.gather(m, values, value),
              () ->
                  sameShape
                      ? Results.like(m, name, collections[0], Contents.toArray(m, values))
                      : Results.of(m, name, type, Contents.toArray(m, values)));
    }
    Stretchy keys = Contents.buffer(m);
    Walk walk = Walk.withKeys(m, name, collections);
    return walk.calling(
        function,
        value -> {
          keys.addLast(walk.key(), m.budget);
          return Contents.gather(m, values, value);
        },
        () -> Results.keyed(m, name, type, keys, Contents.toArray(m, values)));
  }

  private static Object mapToList(Machine m, Walk walk, Object function) {
    Pair before = new Pair(Truth.FALSE, EmptyList.INSTANCE);
    m.keep(before);
    walk.carried = before;
    return walk.calling(
        function,
        value -> {
          Pair last = new Pair(value, EmptyList.INSTANCE);
          ((Pair) walk.carried).tail = last;
          walk.carried = last;
          m.allocate(Sizes.PAIR);
          return null;
        },
        () -> before.tail);
  }

  private static Object mapInto(Machine m, Object[] a) {
    Object target = a[0];
    if (Classes.STRETCHY_COLLECTION.includes(target)) {
      Walk walk = Walk.withKeys(m, "map-into", from(a, 2));
      Object setter = m.builtin("element-setter");
      return walk.calling(
          a[1],
          value -> walk.call(setter, ignored -> null, value, target, walk.key()),
          () -> target);
    }
    Object[] collections = from(a, 1);
    collections[0] = target;
    Walk walk = Walk.over(m, "map-into", collections);
    return walk.each(() -> walk.call(a[1], walk::store, walk.elementsFrom(1)), () -> target);
  }

  private static Object reduce(
      Machine m, String name, Object function, @Nullable Object initial, Object collection) {
    Walk walk = Walk.over(m, name, collection);
    boolean[] started = {initial != null};
    walk.carried = initial == null ? Truth.FALSE : initial;
    Walk.Answer carry =
        value -> {
          started[0] = true;
          walk.carried = value;
          return null;
        };
    Callback combine = walk.callback(function, carry);
    return walk.each(
        () ->
            started[0]
                ? walk.call(combine, carry, walk.carried, walk.element())
                : carry.take(walk.element()),
        () -> {
          if (!started[0]) {
            throw Checks.empty(m, name, collection);
          }
          return walk.carried;
        });
  }

  private static Object replaceElements(Machine m, Object[] a) {
    long[] left = {Checks.count(m, "replace-elements!", "count", a[3], Long.MAX_VALUE)};
    Walk walk = Walk.over(m, "replace-elements!", a[0]);
    Walk.Answer replace =
        matches -> {
          if (!Truth.isTrue(matches)) {
            return null;
          }
          left[0]--;
          return walk.call(a[2], walk::store, walk.element());
        };
    return walk.each(
        () -> left[0] == 0 ? a[0] : walk.call(a[1], replace, walk.element()), () -> a[0]);
  }

  private static Object fill(Machine m, Object[] a) {
    Object target = a[0];
    long size =
        Spine.isList(target)
            ? Checks.properLength(m, "fill!", target)
            : Indexed.is(target) ? Indexed.size(target) : Long.MAX_VALUE;
    long start = Checks.bound(m, "fill!", "start", a[2], 0, size, 0);
    long end = Checks.bound(m, "fill!", "end", a[3], start, size, size);
    if (target instanceof DylanVector vector) {
      Work.charge(end - start, m.budget);
      Arrays.fill(vector.items, (int) start, (int) end, a[1]);
      return vector;
    }
    Walk walk = Walk.over(m, "fill!", target);
    long[] passed = {0};
    return walk.each(
        () -> passed[0] == end ? target : passed[0]++ < start ? null : walk.store(a[1]),
        () -> target);
  }
}
