package dev.dover.library.collections;

import dev.dover.collection.Backed;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.runtime.Census;
import dev.dover.runtime.Classes;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import dev.dover.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * A place in a collection that a script or host defined. It uses the first of these that the class
 * has: the book's protocol, {@code forward-iteration-protocol}, or {@code size} and {@code
 * element}.
 */
final class ProtocolSource extends Source {
  private static final int PROTOCOL_VALUES = 8;

  private static final Primitive NEXT_INDEX =
      Primitive.internal("(next-state collection state)", (m, a) -> (Long) a[1] + 1);

  /** The functions of an iteration, in the order that {@code forward-iteration-protocol} has. */
  private record Protocol(
      Object limit,
      Object next,
      @Nullable Object finished,
      Object key,
      Object element,
      Object setter,
      Object copy) {}

  private final Protocol protocol;
  private final boolean withKeys;
  private @Nullable Object state;
  private Object key = Truth.FALSE;

  private ProtocolSource(
      Object collection, Protocol protocol, @Nullable Object state, boolean withKeys) {
    super(collection);
    this.protocol = protocol;
    this.state = state;
    this.withKeys = withKeys;
  }

  static Source over(Machine m, String function, Object collection, boolean keysWanted) {
    boolean withKeys = keysWanted && !Classes.SEQUENCE.includes(collection);
    if (Methods.answer(m, "initial-state", collection)) {
      return new ProtocolSource(collection, ofBook(m), null, withKeys);
    }
    if (Methods.answer(m, "forward-iteration-protocol", collection)) {
      return using(m, m.builtin("forward-iteration-protocol"), collection, withKeys);
    }
    if (collection instanceof Backed) {
      return Source.over(m, function, Backed.storeOf(collection), keysWanted);
    }
    Checks.require(m, function, "the collection", collection, Classes.COLLECTION);
    if (Classes.SEQUENCE.includes(collection)
        && Methods.answer(m, "size", collection)
        && Methods.answer(m, "element", collection, 0L)) {
      return new ProtocolSource(collection, byIndex(m, collection), 0L, false);
    }
    throw new ScriptError(
        function
            + " cannot walk "
            + m.show(collection)
            + ": "
            + Classes.of(collection)
            + " has no method of initial-state",
        "a collection needs methods of initial-state, next-state and current-element, or one of forward-iteration-protocol");
  }

  /** Walks a collection by a function like {@code forward-iteration-protocol}. */
  static Source using(Machine m, Object protocol, Object collection, boolean withKeys) {
    Object[] parts = Values.all(m.applyForValues(protocol, collection));
    if (parts.length < PROTOCOL_VALUES) {
      throw new ScriptError(
          "forward-iteration-protocol must return "
              + PROTOCOL_VALUES
              + " values, but returned "
              + parts.length
              + " for "
              + m.show(collection),
          "they are: initial state, limit, next-state, finished-state?, current-key, current-element, current-element-setter, copy-state");
    }
    Protocol given =
        new Protocol(parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]);
    return new ProtocolSource(collection, given, parts[0], withKeys);
  }

  private static Protocol ofBook(Machine m) {
    return new Protocol(
        Truth.FALSE,
        m.builtin("next-state"),
        null,
        m.builtin("current-key"),
        m.builtin("current-element"),
        m.builtin("current-element-setter"),
        m.builtin("copy-state"));
  }

  private static Protocol byIndex(Machine m, Object sequence) {
    Object size = m.apply(m.builtin("size"), sequence);
    return new Protocol(
        size,
        NEXT_INDEX,
        IterationProtocol.AT_LIMIT,
        IterationProtocol.SAME_STATE,
        m.builtin("element"),
        m.builtin("element-setter"),
        IterationProtocol.SAME_STATE);
  }

  @Override
  Object advance(Machine m, String function, Moved next) {
    if (state == null) {
      return Methods.call(m, "initial-state", first -> arrive(m, first, next), collection);
    }
    return index < 0
        ? arrive(m, state, next)
        : ask(m, protocol.next, later -> arrive(m, later, next));
  }

  private Object arrive(Machine m, Object newState, Moved next) {
    state = newState;
    if (protocol.finished == null) {
      return Truth.isTrue(newState) ? read(m, next) : next.then(false);
    }
    return m.callThen(
        protocol.finished,
        new Object[] {collection, newState, protocol.limit},
        finished -> Truth.isTrue(finished) ? next.then(false) : read(m, next));
  }

  private Object read(Machine m, Moved next) {
    index++;
    return ask(
        m,
        protocol.element,
        value -> {
          element = value;
          return withKeys ? readKey(m, next) : next.then(true);
        });
  }

  private Object readKey(Machine m, Moved next) {
    return ask(
        m,
        protocol.key,
        value -> {
          key = value;
          return next.then(true);
        });
  }

  private Object ask(Machine m, Object function, Machine.Resumer then) {
    return m.callThen(function, new Object[] {collection, state}, then);
  }

  @Override
  Object store(Machine m, String function, Object value, Machine.Resumer then) {
    element = value;
    return m.callThen(protocol.setter, new Object[] {value, collection, state}, then);
  }

  /** Gives a source at the same place, which moves on its own. */
  Object copy(Machine m) {
    return ask(
        m,
        protocol.copy,
        copied -> {
          m.allocate(Sizes.ofSlots(12));
          ProtocolSource twin = new ProtocolSource(collection, protocol, copied, withKeys);
          twin.index = index;
          twin.element = element;
          twin.key = key;
          return twin;
        });
  }

  @Override
  Object key() {
    return withKeys ? key : (Object) index;
  }

  @Override
  protected void count(Census census) {
    super.count(census);
    census.addBytes(Sizes.ofSlots(8));
    census.add(
        new @Nullable Object[] {
          state,
          key,
          protocol.limit,
          protocol.next,
          protocol.finished,
          protocol.key,
          protocol.element,
          protocol.setter,
          protocol.copy
        });
  }
}
