package dev.dover.library.collections;

import dev.dover.collection.Backed;
import dev.dover.collection.Comparison;
import dev.dover.collection.Indexed;
import dev.dover.collection.MultiArray;
import dev.dover.collection.Range;
import dev.dover.collection.Spine;
import dev.dover.collection.Stretchy;
import dev.dover.collection.Table;
import dev.dover.collection.Work;
import dev.dover.eval.Machine;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.DylanString;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.EmptyList;
import dev.dover.runtime.Keyword;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import dev.dover.runtime.Type;
import dev.dover.types.Limitable;
import dev.dover.types.LimitedCollection;
import org.jspecify.annotations.Nullable;

/** Makes the collections that functions return. Each method gives what the built-in must return. */
final class Results {
  private static final Keyword SIZE = new Keyword("size");
  private static final Keyword DIMENSIONS = new Keyword("dimensions");

  private Results() {}

  /** What the built-in {@code class-for-copy} gives. */
  static Type classForCopy(Object value) {
    LimitedCollection limit = value instanceof Limitable limitable ? limitable.limit() : null;
    if (limit != null) {
      return limit.ofAnySize();
    }
    DylanClass type = Classes.of(value);
    if (Spine.isList(value)) {
      return Classes.LIST;
    }
    if (!type.isSubclassOf(Classes.COLLECTION) || type.isSubclassOf(Classes.MUTABLE_COLLECTION)) {
      return type;
    }
    return type.isSubclassOf(Classes.SEQUENCE) ? Classes.LIST : Classes.TABLE;
  }

  /** Goes on with the class for copies of a collection. */
  static Object withClassFor(Machine m, Object model, Machine.Resumer then) {
    return Methods.answer(m, "class-for-copy", model)
        ? Methods.call(m, "class-for-copy", then, model)
        : then.resume(classForCopy(model));
  }

  /** A new sequence of the model's kind. It may keep the array. */
  static Object like(Machine m, String name, Object model, Object[] items) {
    if (model instanceof MultiArray array && array.items.length == items.length) {
      LimitedCollection limit = array.limit();
      return limit == null
          ? new MultiArray(array.dimensions, items)
          : Limited.shaped(m, name, limit, array.dimensions, items);
    }
    m.keep(items);
    return withClassFor(m, model, type -> of(m, name, type, items));
  }

  /** A new collection of a type, with the keys 0, 1, 2 and so on. It may keep the array. */
  static Object of(Machine m, String name, Object type, Object[] items) {
    Object builtIn = type instanceof DylanClass known ? builtIn(m, name, known, items) : null;
    if (builtIn != null) {
      return builtIn;
    }
    requireCollectionType(m, name, type);
    if (type instanceof LimitedCollection limited && !isKeyed(type)) {
      return Limited.shaped(m, name, limited, new int[] {items.length}, items);
    }
    if (isKeyed(type)) {
      return keyed(m, name, type, new Range(0L, 1L, items.length), items);
    }
    boolean byDimensions =
        type instanceof DylanClass known
            && known.isSubclassOf(Classes.ARRAY)
            && !known.isSubclassOf(Classes.VECTOR);
    Object size = (long) items.length;
    return Methods.call(
        m,
        "make",
        made -> fill(m, name, made, items),
        type,
        byDimensions ? DIMENSIONS : SIZE,
        byDimensions ? Pair.list(size) : size);
  }

  static boolean isKeyed(Object type) {
    return type instanceof Type known && known.isSubtypeOf(Classes.EXPLICIT_KEY_COLLECTION);
  }

  /** A new collection of a type, with a sequence of keys and their values. */
  static Object keyed(Machine m, String name, Object type, Object keys, Object[] values) {
    if (type instanceof DylanClass known && known.origin() == DylanClass.Origin.BUILT_IN) {
      DylanClass kind = known.isSubclassOf(Classes.TABLE) ? known : Classes.TABLE;
      boolean byIdentity =
          kind.equals(Classes.TABLE) && Dialect.TABLE_BY_IDENTITY.holds(m) && name.endsWith("as");
      Table table = new Table(byIdentity ? Classes.OBJECT_TABLE : kind, m.budget);
      return put(m, name, table, keys, values);
    }
    return Methods.call(m, "make", made -> put(m, name, made, keys, values), type);
  }

  static Object list(Machine m, Object[] items) {
    m.allocate(Sizes.ofPairs(items.length));
    return Pair.list(items);
  }

  /** Overwrites a sequence from its start, and gives it. */
  static Object fill(Machine m, String name, Object target, Object[] items) {
    if (Comparison.isOpaque(target)
        && items.length > 0
        && Methods.answer(m, "element-setter", items[0], target, 0L)) {
      return put(m, name, target, new Range(0L, 1L, items.length), items);
    }
    Walk walk = Walk.over(m, name, target, new DylanVector(items));
    return walk.each(() -> walk.store(walk.element(1)), () -> target);
  }

  /** Gives the sequence with new contents: the same object if it can take them, or else a copy. */
  static Object replace(Machine m, String name, Object target, Object[] items) {
    if (Backed.storeOf(target) instanceof Stretchy stretchy) {
      stretchy.replace(items);
      return target;
    }
    return like(m, name, target, items);
  }

  /** Gives the sequence with only some of its elements left. A list has the others unlinked. */
  static Object thin(Machine m, String name, Object target, Object[] kept) {
    if (!Spine.isList(target)) {
      return replace(m, name, target, kept);
    }
    Checks.properLength(m, name, target);
    Pair before = new Pair(Truth.FALSE, target);
    Pair last = before;
    int next = 0;
    for (Object rest = target; rest instanceof Pair pair && next < kept.length; rest = pair.tail) {
      if (Equality.identical(m, pair.head, kept[next])) {
        last.tail = pair;
        last = pair;
        next++;
      }
    }
    last.tail = EmptyList.INSTANCE;
    return before.tail;
  }

  /** Gives the sequence with its own elements in a new order, in place if it can be changed. */
  static Object rearrange(Machine m, String name, Object target, Object[] items) {
    return Classes.MUTABLE_COLLECTION.includes(target)
        ? fill(m, name, target, items)
        : like(m, name, target, items);
  }

  static void requireCollectionType(Machine m, String name, Object type) {
    if (!(type instanceof Type known && known.isSubtypeOf(Classes.COLLECTION))
        || type.equals(Classes.RANGE)
        || type.equals(Classes.GENERATOR)) {
      throw Checks.mustBe(
          m, name, "the class", "one of a mutable collection, such as <list> or <vector>", type);
    }
  }

  private static Object put(Machine m, String name, Object target, Object keys, Object[] values) {
    Walk walk = Walk.over(m, name, new DylanVector(values), keys);
    walk.carried = target;
    Object setter = m.builtin("element-setter");
    return walk.each(
        () -> walk.call(setter, ignored -> null, walk.element(), target, walk.element(1)),
        () -> target);
  }

  private static @Nullable Object builtIn(Machine m, String name, DylanClass type, Object[] items) {
    if (type.origin() != DylanClass.Origin.BUILT_IN) {
      return null;
    }
    if (type.isSubclassOf(Classes.STRING)) {
      return string(m, name, items);
    }
    if (type.equals(Classes.STRETCHY_VECTOR) || type.equals(Classes.DEQUE)) {
      return new Stretchy(type, items);
    }
    if (type.isSubclassOf(Classes.ARRAY)) {
      return new DylanVector(items);
    }
    if (!type.isSubclassOf(Classes.COLLECTION)
        || !(type.isSubclassOf(Classes.LIST) || Classes.LIST.isSubclassOf(type))) {
      return null;
    }
    Object list = list(m, items);
    Checks.require(m, name, "the result", list, type);
    return list;
  }

  private static DylanString string(Machine m, String name, Object[] items) {
    DylanString string = new DylanString(Work.newCodePoints(items.length, m.budget));
    for (int i = 0; i < items.length; i++) {
      if (!Indexed.set(string, i, items[i])) {
        throw Checks.cannotStore(m, name, string, items[i]);
      }
    }
    return string;
  }
}
