package dev.dover.library.collections;

import dev.dover.collection.Range;
import dev.dover.eval.Callback;
import dev.dover.eval.Machine;
import dev.dover.runtime.Census;
import dev.dover.runtime.Classes;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One pass over some collections, side by side. Sequences are lined up by position and end with the
 * shortest; if there is any other collection, all are lined up by the keys that they share.
 *
 * <p>Each step gives null to go on, or else what the built-in must return: its value, or the
 * request for a call that {@link #call} or {@link #store} made.
 */
final class Walk extends HeapObject {
  /** What to do at each row of elements. */
  @FunctionalInterface
  interface Visit {
    @Nullable Object run();
  }

  /** What to do with the value of a call. */
  @FunctionalInterface
  interface Answer {
    @Nullable Object take(Object value);
  }

  /** A value that the built-in carries from row to row. */
  Object carried = Truth.FALSE;

  private final Machine m;
  private final String name;
  private final Object[] collections;
  private final Object[] row;

  /** One for each collection or, when lined up by keys, only one, for the leader. */
  private final Source[] sources;

  private final int leader;
  private final Object missing = new Pair(Truth.FALSE, Truth.FALSE);
  private int fetched;
  private Visit visit = () -> null;
  private Supplier<Object> end = () -> Truth.FALSE;

  private Walk(Machine m, String name, Object[] collections, boolean withKeys) {
    m.charge(collections.length - 1L);
    this.m = m;
    this.name = name;
    this.collections = collections;
    this.row = new Object[collections.length];
    int keyed = -1;
    for (int i = collections.length - 1; i >= 0 && collections.length > 1; i--) {
      Checks.require(m, name, "each collection", collections[i], Classes.COLLECTION);
      keyed = Classes.SEQUENCE.includes(collections[i]) ? keyed : i;
    }
    this.leader = Math.max(keyed, 0);
    this.sources = new Source[keyed < 0 ? collections.length : 1];
    for (int i = 0; i < sources.length; i++) {
      sources[i] = Source.over(m, name, collections[leader + i], withKeys || keyed >= 0);
    }
    m.keep(this);
  }

  static Walk over(Machine m, String name, Object... collections) {
    return new Walk(m, name, collections, false);
  }

  /** A walk that can tell its {@link #key}. */
  static Walk withKeys(Machine m, String name, Object... collections) {
    return new Walk(m, name, collections, true);
  }

  /** Visits every row, and then gives what {@code atEnd} does. */
  Object each(Visit eachRow, Supplier<Object> atEnd) {
    visit = eachRow;
    end = atEnd;
    return run();
  }

  /** Calls a function on every row. */
  Object calling(Object function, Answer answer, Supplier<Object> atEnd) {
    Callback callback = callback(function, answer);
    return each(
        () -> call(callback, answer, row.length == 1 ? new Object[] {row[0]} : row.clone()), atEnd);
  }

  /** Calls a function from a step, which must return what this does. */
  @Nullable Object call(Object function, Answer answer, Object... arguments) {
    return call(callback(function, answer), answer, arguments);
  }

  /** The same, for a function that {@link #callback} has prepared with this answer. */
  @Nullable Object call(Callback callback, Answer answer, Object... arguments) {
    Object value = callback.call(arguments);
    return value == Machine.PENDING ? value : answer.take(value);
  }

  Callback callback(Object function, Answer answer) {
    return new Callback(m, function, value -> orGoOn(answer.take(value)));
  }

  /** Replaces the first collection's element from a step, which must return what this does. */
  @Nullable Object store(Object value) {
    if (leader > 0) {
      return call(m.builtin("element-setter"), ignored -> null, value, collections[0], key());
    }
    if (sources[0] instanceof Source.BuiltIn builtIn) {
      builtIn.storeNow(m, name, value);
      return null;
    }
    return sources[0].store(m, name, value, ignored -> run());
  }

  /** Replaces the only collection's element, and ends the built-in with that value. */
  Object storeAndStop(Object value) {
    return sources[0].store(m, name, value, ignored -> value);
  }

  Object element() {
    return row[0];
  }

  Object element(int collection) {
    return row[collection];
  }

  /** The elements of the collections from this one on. */
  Object[] elementsFrom(int collection) {
    return Arrays.copyOfRange(row, collection, row.length);
  }

  Object key() {
    return sources[0].key();
  }

  private Object orGoOn(@Nullable Object result) {
    return result != null ? result : run();
  }

  private Object run() {
    while (true) {
      m.charge(1 + row.length / 8);
      for (; fetched < sources.length; fetched++) {
        if (!(sources[fetched] instanceof Source.BuiltIn builtIn)) {
          return sources[fetched].advance(m, name, this::moved);
        }
        if (!builtIn.advanceNow(m, name)) {
          return end.get();
        }
        row[leader + fetched] = builtIn.element;
        if (builtIn.collection instanceof Range) {
          // Its long numbers are garbage, unless they are in something that the built-in keeps.
          m.release(Long.MAX_VALUE);
        }
      }
      if (fetched < row.length) {
        return lookUp(fetched - 1 < leader ? fetched - 1 : fetched);
      }
      fetched = 0;
      refuseCircles();
      Object result = visit.run();
      if (result != null) {
        return result;
      }
    }
  }

  private Object moved(boolean hasElement) {
    if (!hasElement) {
      return end.get();
    }
    row[leader + fetched] = sources[fetched].element;
    fetched++;
    return run();
  }

  /** Finds the leader's key in another collection, or else skips the row. */
  private Object lookUp(int other) {
    Machine.Resumer found =
        value -> {
          row[other] = value;
          fetched = value == missing ? 0 : fetched + 1;
          return run();
        };
    return Methods.call(m, "element", found, collections[other], key(), Methods.DEFAULT, missing);
  }

  private void refuseCircles() {
    for (Source source : sources) {
      if (!(source instanceof Source.BuiltIn builtIn && builtIn.cursor.hasLooped())) {
        return;
      }
    }
    throw Checks.circular(m, name, collections[0]);
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(8L + row.length));
    census.add(collections);
    census.add(sources);
    census.add(row);
    census.add(carried);
  }
}
