package dev.dover.library.collections;

import dev.dover.collection.Cursor;
import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.runtime.Census;
import dev.dover.runtime.Classes;
import dev.dover.runtime.DylanClass;
import dev.dover.runtime.DylanObject;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;

/**
 * A place in any collection. A built-in collection has a {@link Cursor}, which moves at once; the
 * others move by calling a script, and so take what is to be done afterwards.
 */
abstract class Source extends DylanObject {
  /** What follows a move. */
  @FunctionalInterface
  interface Moved {
    Object then(boolean hasElement);
  }

  final Object collection;
  Object element = Truth.FALSE;
  long index = -1;

  Source(Object collection) {
    this.collection = collection;
  }

  /**
   * Starts before the first element.
   *
   * @param withKeys whether {@link #key} will be asked for
   */
  static Source over(Machine m, String function, Object collection, boolean withKeys) {
    Cursor cursor = Cursor.over(collection);
    if (cursor != null) {
      return new BuiltIn(collection, cursor);
    }
    if (collection instanceof Generator) {
      return new Yielded(collection);
    }
    return ProtocolSource.over(m, function, collection, withKeys);
  }

  /** Moves to the next element. Unless this is {@link BuiltIn}, it always makes a call first. */
  abstract Object advance(Machine m, String function, Moved next);

  /** Replaces the current element. Unless this is {@link BuiltIn}, it always makes a call first. */
  Object store(Machine m, String function, Object value, Machine.Resumer then) {
    throw Checks.cannotStore(m, function, collection, value);
  }

  /** Keeps the next element and gives true, unless it is {@link Generator#DONE}. */
  final boolean take(Object next) {
    if (next == Generator.DONE) {
      return false;
    }
    element = next;
    return true;
  }

  Object key() {
    return index;
  }

  @Override
  public final DylanClass dylanClass() {
    return Classes.OBJECT;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(3));
    census.add(collection);
    census.add(element);
  }

  /** A place in a list, table, vector, string, array, deque or range. */
  static final class BuiltIn extends Source {
    final Cursor cursor;

    private BuiltIn(Object collection, Cursor cursor) {
      super(collection);
      this.cursor = cursor;
    }

    boolean advanceNow(Machine m, String function) {
      if (cursor.advance(m.budget)) {
        element = cursor.element();
        return true;
      }
      Object stray = cursor.strayTail();
      if (stray != null) {
        throw Checks.dotted(m, function, collection, stray);
      }
      return false;
    }

    void storeNow(Machine m, String function, Object value) {
      if (!cursor.store(value)) {
        throw Checks.cannotStore(m, function, collection, value);
      }
    }

    @Override
    Object advance(Machine m, String function, Moved next) {
      return next.then(advanceNow(m, function));
    }

    @Override
    Object store(Machine m, String function, Object value, Machine.Resumer then) {
      storeNow(m, function, value);
      return then.resume(value);
    }

    @Override
    Object key() {
      return cursor.key();
    }

    @Override
    protected void count(Census census) {
      super.count(census);
      census.add(cursor);
    }
  }

  /** A place in what a generator yields. */
  static final class Yielded extends Source {
    Yielded(Object generator) {
      super(generator);
    }

    @Override
    Object advance(Machine m, String function, Moved next) {
      return m.callThen(
          Generator.RESUME,
          new Object[] {collection, Truth.FALSE},
          value -> next.then(moveTo(value)));
    }

    boolean moveTo(Object yielded) {
      index += yielded == Generator.DONE ? 0 : 1;
      return take(yielded);
    }
  }
}
