package dev.dover.library.collections;

import dev.dover.collection.Backed;
import dev.dover.collection.Spine;
import dev.dover.collection.Stretchy;
import dev.dover.collection.Table;
import dev.dover.eval.Builtins;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The functions that make a sequence of some of another's elements, or of one more. */
final class Choosing {
  private Choosing() {}

  static void declare(Builtins b) {
    b.topic("Adding and removing");
    b.define(
        "(add (sequence <sequence>) value)",
        "A copy of a sequence with one more element: at the end of a stretchy vector, and otherwise at the front.",
        "(add '(2 3) 1) ; => (1 2 3)",
        (m, a) -> add(m, "add", a[0], a[1]));
    b.define(
        "(add! (collection <collection>) value)",
        "Like `add`, but a stretchy vector, deque or set is changed, and a list is shared. Always use the result.",
        "(add! (as <stretchy-vector> '(1)) 2) ; => #(1 2)",
        (m, a) -> addInPlace(m, a[0], a[1]));
    b.define(
        "(add-new (sequence <sequence>) value #key test)",
        "Like `add`, unless the value is there already. The test is `id?` unless given.",
        "(add-new '(1 2) 2) ; => (1 2)",
        (m, a) -> addNew(m, "add", a));
    b.define(
        "(add-new! (sequence <sequence>) value #key test)",
        "Like `add!`, unless the value is there already.",
        "(add-new! (list 1 2) 0) ; => (0 1 2)",
        (m, a) -> addNew(m, "add!", a));
    b.define(
        "(choose (predicate <function>) (sequence <sequence>))",
        "The elements that satisfy the predicate.",
        "(choose odd? '(1 2 3)) ; => (1 3)",
        (m, a) -> {
          Walk walk = Walk.over(m, "choose", a[1]);
          Stretchy kept = Contents.buffer(m);
          return walk.calling(
              a[0],
              wanted -> keepIf(m, Truth.isTrue(wanted), kept, walk.element()),
              () -> Results.like(m, "choose", a[1], Contents.toArray(m, kept)));
        });
    b.alias("choose", "filter");
    b.define(
        "(choose-by (predicate <function>) (tests <sequence>) (values <sequence>))",
        "The values whose partners among the tests satisfy the predicate.",
        "(choose-by odd? '(1 2 3) '(a b c)) ; => (a c)",
        (m, a) -> {
          Walk walk = Walk.over(m, "choose-by", a[1], a[2]);
          Stretchy kept = Contents.buffer(m);
          Walk.Answer answer = wanted -> keepIf(m, Truth.isTrue(wanted), kept, walk.element(1));
          return walk.each(
              () -> walk.call(a[0], answer, walk.element()),
              () -> Results.like(m, "choose-by", a[2], Contents.toArray(m, kept)));
        });
    b.define(
        "(remove (sequence <sequence>) value #key test count)",
        "A copy without a value, or without its first `count` occurrences. The test is `id?` unless given.",
        "(remove '(1 2 1) 1) ; => (2)",
        (m, a) -> remove(m, "remove", a, items -> Results.like(m, "remove", a[0], items)));
    b.define(
        "(remove! (collection <collection>) value #key test count)",
        "Like `remove`, but a list, stretchy vector, deque or set is changed. Always use the result.",
        "(remove! (list 1 2 1) 1 count: 1) ; => (2 1)",
        Choosing::removeInPlace);
  }

  static @Nullable Object keepIf(Machine m, boolean wanted, Stretchy kept, Object element) {
    return wanted ? Contents.gather(m, kept, element) : null;
  }

  private static Object add(Machine m, String name, Object sequence, Object value) {
    boolean atEnd =
        Classes.STRETCHY_VECTOR.includes(sequence)
            || (Dialect.ADD_AT_END.holds(m) && Classes.VECTOR.includes(sequence));
    Object extra = new DylanVector(new Object[] {value});
    Object[] parts = atEnd ? new Object[] {sequence, extra} : new Object[] {extra, sequence};
    return Contents.ofAll(m, name, parts, 0, items -> Results.like(m, name, sequence, items));
  }

  private static Object addInPlace(Machine m, Object sequence, Object value) {
    if (Spine.isList(sequence)) {
      m.allocate(Sizes.PAIR);
      return new Pair(value, sequence);
    }
    if (sequence instanceof Table set && set.isSet()) {
      return Members.add(m, "add!", set, value, set);
    }
    if (!(Backed.storeOf(sequence) instanceof Stretchy stretchy)) {
      Checks.require(m, "add!", "collection", sequence, Classes.SEQUENCE);
      return Methods.answer(m, "add", sequence, value)
          ? m.tailCall(m.builtin("add"), sequence, value)
          : add(m, "add!", sequence, value);
    }
    if (stretchy.dylanClass().equals(Classes.DEQUE)) {
      stretchy.addFirst(value, m.budget);
    } else {
      stretchy.addLast(value, m.budget);
    }
    return sequence;
  }

  private static Object removeInPlace(Machine m, Object[] a) {
    if (a[0] instanceof Table set && set.isSet()) {
      return Members.remove(m, set, a[1]);
    }
    Checks.require(m, "remove!", "collection", a[0], Classes.SEQUENCE);
    return remove(m, "remove!", a, items -> Results.thin(m, "remove!", a[0], items));
  }

  private static Object addNew(Machine m, String adder, Object[] a) {
    return m.callThen(
        Searching.HOLDS,
        new Object[] {a[0], a[1], Checks.test(m, a[2])},
        there -> Truth.isTrue(there) ? a[0] : m.tailCall(m.builtin(adder), a[0], a[1]));
  }

  private static Object remove(
      Machine m, String name, Object[] a, Function<Object[], Object> result) {
    Object test = Checks.test(m, a[2]);
    long[] left = {Checks.count(m, name, "count", a[3], Long.MAX_VALUE)};
    Walk walk = Walk.over(m, name, a[0]);
    Stretchy kept = Contents.buffer(m);
    Walk.Answer answer =
        same -> keepIf(m, !Truth.isTrue(same) || left[0]-- <= 0, kept, walk.element());
    return walk.each(
        () ->
            left[0] <= 0 ? answer.take(Truth.FALSE) : walk.call(test, answer, walk.element(), a[1]),
        () -> result.apply(Contents.toArray(m, kept)));
  }
}
