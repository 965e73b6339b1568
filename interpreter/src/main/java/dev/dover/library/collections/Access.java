package dev.dover.library.collections;

import dev.dover.collection.Backed;
import dev.dover.collection.Comparison;
import dev.dover.collection.Cursor;
import dev.dover.collection.Indexed;
import dev.dover.collection.MultiArray;
import dev.dover.collection.Range;
import dev.dover.collection.Spine;
import dev.dover.collection.Stretchy;
import dev.dover.collection.Table;
import dev.dover.collection.Work;
import dev.dover.eval.Builtins;
import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.Pair;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sizes, keys, and the reading and writing of single elements. */
final class Access {
  private Access() {}

  static void declare(Builtins b) {
    b.topic("Elements");
    b.define(
        "(size (collection <collection>))",
        "The number of elements, or `#f` for a circular list or a range with no end.",
        "(size \"four\") ; => 4",
        (m, a) -> size(m, Backed.storeOf(a[0])));
    b.define(
        "(length (collection <collection>))",
        "Like `size`, but a collection with no end is an error.",
        "(length '(a b)) ; => 2",
        (m, a) -> length(m, a[0]));
    b.define(
        "(empty? (collection <collection>))",
        "Whether a collection has no elements.",
        "(empty? #()) ; => #t",
        (m, a) -> isEmpty(m, a[0]));
    b.define(
        "(element (collection <collection>) key #key default)",
        "The element with a key; a sequence's keys are 0, 1, 2 and so on. A missing key is an error unless there is a default.",
        "(element '(a b) 5 default: 'none) ; => none",
        (m, a) -> element(m, "element", a[0], a[1], a[2]));
    b.define(
        "(element-setter value (collection <mutable-collection>) key)",
        "Changes the element with a key, and returns the value. Tables, stretchy vectors and deques grow to take a new key.",
        "(bind ((v (vector 1 2))) (set! (element v 0) 9) v) ; => #(9 2)",
        (m, a) -> store(m, "element-setter", a[0], a[1], a[2]));
    declareNth(b, "first", 0, "a", "(x b c)");
    declareNth(b, "second", 1, "b", "(a x c)");
    declareNth(b, "third", 2, "c", "(a b x)");
    b.define(
        "(last (sequence <sequence>) #key default)",
        "The last element.",
        "(last '(a b c)) ; => c",
        (m, a) -> last(m, a[0], a[1]));
    b.define(
        "(last-setter value (sequence <mutable-sequence>))",
        "Changes the last element.",
        "(bind ((s (list 1 2))) (set! (last s) 9) s) ; => (1 9)",
        (m, a) -> storeLast(m, a[0], a[1]));
    b.define(
        "(key-sequence (collection <collection>))",
        "The keys, in the order of the elements.",
        "(key-sequence #(a b)) ; => (0 1)",
        (m, a) -> keys(m, a[0]));
    b.define(
        "(key-test (collection <collection>))",
        "The function that compares a collection's keys.",
        "(id? (key-test (make <table>)) =) ; => #t",
        (m, a) ->
            Classes.TABLE.includes(a[0])
                ? Methods.call(m, "table-protocol", test -> test, a[0])
                : m.builtin(Classes.SEQUENCE.includes(a[0]) ? "id?" : "="));
  }

  private static void declareNth(
      Builtins b, String name, long index, String value, String changed) {
    b.define(
        "(" + name + " (sequence <sequence>) #key default)",
        "The " + name + " element.",
        "(" + name + " '(a b c)) ; => " + value,
        (m, a) -> get(m, name, a[0], index, a[1]));
    b.define(
        "(" + name + "-setter value (sequence <mutable-sequence>))",
        "Changes the " + name + " element.",
        "(bind ((s (list 'a 'b 'c))) (set! (" + name + " s) 'x) s) ; => " + changed,
        (m, a) -> set(m, name + "-setter", a[0], a[1], index));
  }

  /** Reads an element for a function other than {@code element}, whose methods it respects. */
  static Object get(
      Machine m, String name, Object collection, Object key, @Nullable Object otherwise) {
    if (!Methods.answer(m, "element", collection, key)) {
      Checks.require(m, name, "collection", collection, Classes.COLLECTION);
      return element(m, name, collection, key, otherwise);
    }
    Object element = m.builtin("element");
    return otherwise == null
        ? m.tailCall(element, collection, key)
        : m.tailCall(element, collection, key, Methods.DEFAULT, otherwise);
  }

  /** Writes an element for a function other than {@code element-setter}. */
  static Object set(Machine m, String name, Object value, Object collection, Object key) {
    if (Methods.answer(m, "element-setter", value, collection, key)) {
      return m.tailCall(m.builtin("element-setter"), value, collection, key);
    }
    Checks.require(m, name, "collection", collection, Classes.MUTABLE_COLLECTION);
    return store(m, name, value, collection, key);
  }

  private static Object size(Machine m, Object collection) {
    long size = collection instanceof Table table ? table.size() : Indexed.size(collection);
    if (size >= 0) {
      return size == Range.ENDLESS ? Truth.FALSE : (Object) size;
    }
    if (Spine.isList(collection)) {
      Spine spine = Spine.of(collection, m.budget);
      return spine.end() == null ? Truth.FALSE : (Object) spine.length();
    }
    if (Classes.ARRAY.includes(collection) && Methods.answer(m, "dimensions", collection)) {
      return Methods.call(
          m,
          "dimensions",
          each -> m.tailCall(m.builtin("reduce"), m.builtin("*"), 1L, each),
          collection);
    }
    long[] count = {0};
    return Walk.over(m, "size", collection)
        .each(
            () -> {
              count[0]++;
              return null;
            },
            () -> count[0]);
  }

  private static Object length(Machine m, Object collection) {
    if (Spine.isList(collection)) {
      return Checks.properLength(m, "length", collection);
    }
    if (collection instanceof Range range && range.isEndless()) {
      throw Checks.endless(m, "length", range);
    }
    return m.tailCall(m.builtin("size"), collection);
  }

  private static Object isEmpty(Machine m, Object collection) {
    if (collection instanceof Generator) {
      throw new ScriptError(
          "empty? cannot look into a generator without taking a value from it",
          "use next with default:, or collect the values first with (as <list> generator)");
    }
    Cursor cursor = Cursor.over(collection);
    if (cursor != null) {
      return Truth.of(!cursor.advance(m.budget));
    }
    if (Methods.answer(m, "size", collection)) {
      return Methods.call(m, "size", size -> Truth.of(size.equals(0L)), collection);
    }
    return Walk.over(m, "empty?", collection).each(() -> Truth.FALSE, () -> Truth.TRUE);
  }

  private static Object element(
      Machine m, String name, Object owner, Object key, @Nullable Object otherwise) {
    Object collection = Backed.storeOf(owner);
    if (collection instanceof Table table) {
      return TableProtocol.find(
          m,
          name,
          owner,
          key,
          (hash, entry) ->
              entry != null ? entry.value() : missing(m, name, table, key, 0, otherwise));
    }
    long size = Indexed.size(collection);
    if (key instanceof Long index && index >= 0 && index < size) {
      return Indexed.get(collection, index, m.budget);
    }
    if (collection instanceof MultiArray array && Classes.SEQUENCE.includes(key)) {
      return Contents.of(
          m,
          name,
          key,
          indexes ->
              otherwise != null && !ArrayIndexes.fit(array.dimensions, indexes)
                  ? otherwise
                  : array.items[ArrayIndexes.rowMajor(m, name, array.dimensions, indexes, 0)]);
    }
    if (size >= 0) {
      return missing(m, name, collection, key, size, otherwise);
    }
    if (Spine.isList(collection)) {
      Pair pair = pairAt(m, collection, key);
      return pair != null
          ? pair.head
          : otherwise != null
              ? otherwise
              : missing(m, name, collection, key, lengthForError(m, collection), null);
    }
    return search(m, name, collection, key, otherwise, Walk::element);
  }

  private static Object store(Machine m, String name, Object value, Object owner, Object key) {
    Object collection = Backed.storeOf(owner);
    if (collection instanceof Table set && set.isSet()) {
      return Members.add(m, name, set, value, value);
    }
    if (collection instanceof Table table) {
      return TableProtocol.find(
          m,
          name,
          owner,
          key,
          (hash, entry) -> {
            if (entry == null) {
              table.add(hash, key, value, m.budget);
            } else {
              table.set(entry, value);
            }
            return value;
          });
    }
    if (collection instanceof Stretchy stretchy
        && key instanceof Long index
        && index >= stretchy.size()) {
      stretchy.resize(Math.max(index, index + 1), m.budget);
    }
    long size = Indexed.size(collection);
    if (key instanceof Long index && index >= 0 && index < size) {
      if (!Indexed.set(collection, index, value)) {
        throw Checks.cannotStore(m, name, collection, value);
      }
      return value;
    }
    if (collection instanceof MultiArray array && Classes.SEQUENCE.includes(key)) {
      return Contents.of(
          m,
          name,
          key,
          indexes ->
              array.set(ArrayIndexes.rowMajor(m, name, array.dimensions, indexes, 0), value));
    }
    if (size >= 0) {
      throw Checks.noSuchKey(m, name, collection, key, size);
    }
    if (Spine.isList(collection)) {
      Pair pair = pairAt(m, collection, key);
      if (pair == null) {
        throw Checks.noSuchKey(m, name, collection, key, lengthForError(m, collection));
      }
      pair.head = value;
      return value;
    }
    return search(m, name, collection, key, null, walk -> walk.storeAndStop(value));
  }

  /** Walks a generator or a script's collection as far as a key. */
  private static Object search(
      Machine m,
      String name,
      Object collection,
      Object key,
      @Nullable Object otherwise,
      Function<Walk, Object> atKey) {
    Walk walk = Walk.withKeys(m, name, collection);
    long[] passed = {0};
    Walk.Answer answer =
        same -> {
          passed[0]++;
          return Truth.isTrue(same) ? atKey.apply(walk) : null;
        };
    return Methods.call(
        m,
        "key-test",
        test ->
            walk.each(
                () -> walk.call(test, answer, walk.key(), key),
                () -> missing(m, name, collection, key, passed[0], otherwise)),
        collection);
  }

  private static Object missing(
      Machine m,
      String name,
      Object collection,
      Object key,
      long size,
      @Nullable Object otherwise) {
    if (otherwise == null) {
      throw Checks.noSuchKey(m, name, collection, key, size);
    }
    return otherwise;
  }

  /** The pair at an index. In a circular list, whole laps are skipped. */
  private static @Nullable Pair pairAt(Machine m, Object list, Object key) {
    if (!(key instanceof Long index) || index < 0) {
      return null;
    }
    Object rest = list;
    Object landmark = list;
    long landmarkAt = 0;
    long goal = index;
    for (long at = 1; at <= goal && rest instanceof Pair pair; at++) {
      rest = pair.tail;
      if (rest == landmark) {
        goal = at + (goal - at) % (at - landmarkAt);
      }
      if ((at & (at - 1)) == 0) {
        landmark = rest;
        landmarkAt = at;
      }
      if (at % 64 == 0) {
        Work.charge(64, m.budget);
      }
    }
    return rest instanceof Pair pair ? pair : null;
  }

  private static long lengthForError(Machine m, Object list) {
    Spine spine = Spine.of(list, m.budget);
    return spine.end() == null ? Range.ENDLESS : spine.length();
  }

  private static Object last(Machine m, Object sequence, @Nullable Object otherwise) {
    if (sequence instanceof Generator) {
      return Contents.of(m, "last", sequence, items -> last(m, new DylanVector(items), otherwise));
    }
    return withLastIndex(
        m, "last", sequence, otherwise, index -> get(m, "last", sequence, index, null));
  }

  private static Object storeLast(Machine m, Object value, Object sequence) {
    return withLastIndex(
        m, "last-setter", sequence, null, index -> set(m, "last-setter", value, sequence, index));
  }

  private static Object withLastIndex(
      Machine m, String name, Object sequence, @Nullable Object otherwise, Machine.Resumer then) {
    Machine.Resumer sized =
        size -> {
          if (!(size instanceof Long count)) {
            throw Checks.endless(m, name, sequence);
          }
          if (count == 0 && otherwise == null) {
            throw Checks.empty(m, name, sequence);
          }
          return count == 0 ? Objects.requireNonNull(otherwise) : then.resume(count - 1);
        };
    if (Comparison.isOpaque(sequence)) {
      return Methods.call(m, "size", sized, sequence);
    }
    return sized.resume(
        Spine.isList(sequence) && !Dialect.LAST_OF_DOTTED_LIST.holds(m)
            ? Checks.properLength(m, name, sequence)
            : size(m, sequence));
  }

  private static Object keys(Machine m, Object collection) {
    if (collection instanceof Range range) {
      m.allocate(Sizes.ofSlots(3));
      return new Range(0L, 1L, range.size());
    }
    Stretchy keys = Contents.buffer(m);
    Walk walk = Walk.withKeys(m, "key-sequence", collection);
    return walk.each(
        () -> Contents.gather(m, keys, walk.key()),
        () -> Results.list(m, Contents.toArray(m, keys)));
  }
}
