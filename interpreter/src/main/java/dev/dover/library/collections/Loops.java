package dev.dover.library.collections;

import dev.dover.collection.Spine;
import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.eval.Stepping;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import org.jspecify.annotations.Nullable;

/** The steps that loops over collections are lowered to. */
public final class Loops {
  private static final Stepping TO_ELEMENT = new OverGenerator(false);
  private static final Stepping TO_END_TEST = new OverGenerator(true);

  /** Gives a cursor before the first element of a collection. */
  public static final Primitive START =
      Primitive.internal("(for-each collection)", (m, a) -> start(m, a[0], false))
          .withQuick(Loops::startQuickly);

  /** Like {@link #START}, for an infix loop, which may ask for keys and name a protocol. */
  public static final Primitive START_WALK =
      Primitive.internal(
              "(for collection keys? #optional protocol)",
              (m, a) ->
                  a[2] == null
                      ? start(m, a[0], Truth.isTrue(a[1]))
                      : ProtocolSource.using(m, a[2], a[0], Truth.isTrue(a[1])))
          .withQuick(Loops::startQuickly);

  /** Moves a cursor on, and gives whether it has run out. */
  public static final Primitive ENDS =
      Primitive.internal(
              "(for cursor)", (m, a) -> ((Source) a[0]).advance(m, "for", more -> Truth.of(!more)))
          .withQuick(Loops::endsQuickly)
          .withStepping(TO_END_TEST);

  /** Gives the element at a cursor. */
  public static final Primitive ELEMENT =
      Primitive.internal("(for cursor)", (m, a) -> ((Source) a[0]).element)
          .withQuick((m, a) -> ((Source) a[0]).element);

  /** Moves a cursor on, and gives the element there or {@link Generator#DONE}. */
  public static final Primitive NEXT =
      Primitive.internal("(for-each cursor)", (m, a) -> next(m, (Source) a[0]))
          .withQuick(Loops::nextQuickly)
          .withStepping(TO_ELEMENT);

  /** Like {@link #NEXT}, but going round a circular list is an error. */
  public static final Primitive NEXT_ONCE_ROUND =
      Primitive.internal(
              "(for-each cursor)",
              (m, a) -> {
                if (a[0] instanceof Source.BuiltIn builtIn && builtIn.cursor.hasLooped()) {
                  throw Checks.circular(m, "for-each", builtIn.collection);
                }
                return next(m, (Source) a[0]);
              })
          .withQuick(Loops::nextQuickly)
          .withStepping(TO_ELEMENT);

  /** Gives the key of a cursor's element. */
  public static final Primitive KEY =
      Primitive.internal("(for-each cursor)", (m, a) -> ((Source) a[0]).key());

  private Loops() {}

  private static Object start(Machine m, Object collection, boolean withKeys) {
    m.budget.note(Sizes.ofSlots(4));
    return Source.over(m, "for-each", collection, withKeys);
  }

  private static @Nullable Object startQuickly(Machine m, Object[] a) {
    if (a.length <= 2 && a[0] instanceof DylanVector vector) {
      m.budget.note(Sizes.ofSlots(1));
      return new InVector(vector);
    }
    return a.length <= 2 && Spine.isList(a[0]) ? start(m, a[0], false) : null;
  }

  private static @Nullable Object nextQuickly(Machine m, Object[] a) {
    if (a[0] instanceof InVector place) {
      return place.next();
    }
    if (!(a[0] instanceof Source.BuiltIn source && source.cursor.advancesFreely())) {
      return null;
    }
    if (!source.cursor.advance(m.budget)) {
      return Generator.DONE;
    }
    return source.cursor.element();
  }

  private static @Nullable Object endsQuickly(Machine m, Object[] a) {
    Object next = nextQuickly(m, a);
    return next == null ? null : Truth.of(!((Source) a[0]).take(next));
  }

  private static Object next(Machine m, Source source) {
    if (source instanceof Source.BuiltIn builtIn) {
      return builtIn.advanceNow(m, "for-each") ? builtIn.element : Generator.DONE;
    }
    return source.advance(m, "for-each", more -> more ? source.element : Generator.DONE);
  }

  /** How a loop's step resumes a generator. It gives the element, or else whether there is none. */
  private record OverGenerator(boolean testsEnd) implements Stepping {
    @Override
    public @Nullable Generator generatorIn(Object[] arguments) {
      return arguments[0] instanceof Source.Yielded source ? (Generator) source.collection : null;
    }

    @Override
    public Object outcome(Object[] arguments, Object yielded) {
      return testsEnd ? Truth.of(!((Source.Yielded) arguments[0]).moveTo(yielded)) : yielded;
    }
  }

  /** A place in a vector, which needs no cursor. */
  private static final class InVector extends Source {
    private final Object[] items;

    InVector(DylanVector vector) {
      super(vector);
      this.items = vector.items;
    }

    Object next() {
      int next = (int) index + 1;
      if (next >= items.length) {
        return Generator.DONE;
      }
      index = next;
      return items[next];
    }

    @Override
    Object advance(Machine m, String function, Moved moved) {
      return moved.then(take(next()));
    }
  }
}
