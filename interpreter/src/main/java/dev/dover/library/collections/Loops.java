package dev.dover.library.collections;

import dev.dover.collection.Spine;
import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import org.jspecify.annotations.Nullable;

/** The steps that loops over collections are lowered to. */
public final class Loops {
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
          .withQuick(Loops::endsQuickly);

  /** Gives the element at a cursor. */
  public static final Primitive ELEMENT =
      Primitive.internal("(for cursor)", (m, a) -> ((Source) a[0]).element)
          .withQuick((m, a) -> ((Source) a[0]).element);

  /** Moves a cursor on, and gives the element there or {@link Generator#DONE}. */
  public static final Primitive NEXT =
      Primitive.internal("(for-each cursor)", (m, a) -> next(m, (Source) a[0]))
          .withQuick(Loops::nextQuickly);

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
          .withQuick(Loops::nextQuickly);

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
    source.element = source.cursor.element();
    return source.element;
  }

  private static @Nullable Object endsQuickly(Machine m, Object[] a) {
    Object next = nextQuickly(m, a);
    return next == null ? null : Truth.of(next == Generator.DONE);
  }

  private static Object next(Machine m, Source source) {
    if (source instanceof Source.BuiltIn builtIn) {
      return builtIn.advanceNow(m, "for-each") ? builtIn.element : Generator.DONE;
    }
    return source.advance(m, "for-each", more -> more ? source.element : Generator.DONE);
  }

  /** A place in a vector, small enough for compiled code to keep it in registers. */
  private static final class InVector extends Source {
    private final Object[] items;

    InVector(DylanVector vector) {
      super(vector);
      this.items = vector.items;
    }

    Object next() {
      if (index + 1 >= items.length) {
        return Generator.DONE;
      }
      element = items[(int) ++index];
      return element;
    }

    @Override
    Object advance(Machine m, String function, Moved moved) {
      return moved.then(next() != Generator.DONE);
    }
  }
}
