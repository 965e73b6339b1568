package dev.dover.library.collections;

import dev.dover.collection.Range;
import dev.dover.collection.Stretchy;
import dev.dover.collection.Table;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import java.util.function.Function;
import java.util.function.Supplier;

/** The functions that treat sequences as sets. With {@code id?} as the test they use hashing. */
final class Sets {
  private Sets() {}

  static void declare(Builtins b) {
    b.topic("Sequences as sets");
    b.define(
        "(remove-duplicates (sequence <sequence>) #key test)",
        "A copy with only the first of any equal elements. The test is `id?` unless given.",
        "(remove-duplicates '(a b a)) ; => (a b)",
        (m, a) ->
            Contents.of(
                m,
                "remove-duplicates",
                a[0],
                items ->
                    distinct(
                        m,
                        items,
                        Checks.test(m, a[1]),
                        kept -> Results.like(m, "remove-duplicates", a[0], kept))));
    b.define(
        "(remove-duplicates! (sequence <sequence>) #key test)",
        "Like `remove-duplicates`, but a list, stretchy vector or deque is changed. Always use the result.",
        "(remove-duplicates! (list 1 1)) ; => (1)",
        (m, a) ->
            Contents.of(
                m,
                "remove-duplicates!",
                a[0],
                items ->
                    distinct(
                        m,
                        items,
                        Checks.test(m, a[1]),
                        kept -> Results.thin(m, "remove-duplicates!", a[0], kept))));
    b.define(
        "(union (a <sequence>) (b <sequence>) #key test)",
        "The elements of either sequence, once each.",
        "(union '(1 2) '(2 3)) ; => (1 2 3)",
        (m, a) ->
            Contents.ofAll(
                m,
                "union",
                new Object[] {a[0], a[1]},
                0,
                items ->
                    distinct(
                        m,
                        items,
                        Checks.test(m, a[2]),
                        kept -> Results.like(m, "union", a[0], kept))));
    b.define(
        "(intersection (a <sequence>) (b <sequence>) #key test)",
        "The elements of the first sequence that are in the second. Two exact ranges give a range.",
        "(intersection '(1 2 3) '(3 1)) ; => (1 3)",
        Sets::intersection);
    b.define(
        "(difference (a <sequence>) (b <sequence>) #key test)",
        "The elements of the first sequence that are not in the second.",
        "(difference '(1 2 3) '(2)) ; => (1 3)",
        (m, a) -> sift(m, "difference", a[0], a[1], Checks.test(m, a[2]), false));
  }

  private static Object distinct(
      Machine m, Object[] items, Object test, Function<Object[], Object> then) {
    Stretchy kept = Contents.buffer(m);
    Walk walk = Walk.over(m, "remove-duplicates", new DylanVector(items));
    Supplier<Object> atEnd = () -> then.apply(Contents.toArray(m, kept));
    if (test.equals(m.builtin("id?"))) {
      Table seen = new Table(Classes.OBJECT_TABLE, m.budget);
      m.keep(seen);
      return walk.each(
          () -> Choosing.keepIf(m, note(m, seen, walk.element()), kept, walk.element()), atEnd);
    }
    Walk.Answer answer = there -> Choosing.keepIf(m, !Truth.isTrue(there), kept, walk.element());
    return walk.each(() -> walk.call(Searching.HOLDS, answer, kept, walk.element(), test), atEnd);
  }

  private static Object intersection(Machine m, Object[] a) {
    Object test = Checks.test(m, a[2]);
    boolean plain = test.equals(m.builtin("id?")) || test.equals(m.builtin("="));
    if (plain
        && a[0] instanceof Range x
        && a[1] instanceof Range y
        && x.isExactProgression()
        && y.isExactProgression()) {
      m.allocate(Sizes.ofSlots(3));
      return x.intersection(y, m.budget);
    }
    boolean swap = plain && a[0] instanceof Range range && range.isEndless();
    return sift(m, "intersection", a[swap ? 1 : 0], a[swap ? 0 : 1], test, true);
  }

  /** Keeps the elements of a sequence that are in another, or those that are not. */
  private static Object sift(
      Machine m, String name, Object sequence, Object other, Object test, boolean wanted) {
    Stretchy kept = Contents.buffer(m);
    Walk walk = Walk.over(m, name, sequence);
    Walk.Answer answer =
        there -> Choosing.keepIf(m, Truth.isTrue(there) == wanted, kept, walk.element());
    Supplier<Object> atEnd = () -> Results.like(m, name, sequence, Contents.toArray(m, kept));
    if (other instanceof Range) {
      return walk.each(
          () -> walk.call(Searching.IS_IN, answer, other, walk.element(), test), atEnd);
    }
    return Contents.of(
        m,
        name,
        other,
        items -> {
          if (!test.equals(m.builtin("id?"))) {
            Object others = new DylanVector(items);
            return walk.each(
                () -> walk.call(Searching.IS_IN, answer, others, walk.element(), test), atEnd);
          }
          Table members = new Table(Classes.OBJECT_TABLE, m.budget);
          m.keep(members);
          for (Object item : items) {
            note(m, members, item);
          }
          return walk.each(
              () ->
                  answer.take(
                      Lookup.find(
                          m,
                          name,
                          members,
                          walk.element(),
                          (hash, entry) -> Truth.of(entry != null))),
              atEnd);
        });
  }

  /** Adds to an object table, whose look-ups never make calls, and tells whether it was new. */
  private static boolean note(Machine m, Table table, Object item) {
    m.charge(1);
    Lookup.Found add =
        (hash, entry) -> {
          if (entry == null) {
            table.add(hash, item, item, m.budget);
          }
          return Truth.of(entry == null);
        };
    return Truth.isTrue(Lookup.find(m, "id?", table, item, add));
  }
}
