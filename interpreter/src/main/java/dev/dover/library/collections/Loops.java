package dev.dover.library.collections;

import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.runtime.DylanVector;
import dev.dover.runtime.EmptyList;
import dev.dover.runtime.Pair;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import org.jspecify.annotations.Nullable;

/** The steps that loops over collections are lowered to. */
public final class Loops {
  /** Gives a cursor before the first element of a collection. */
  public static final Primitive START =
      Primitive.internal("(for-each collection)", (m, a) -> start(m, a[0], false))
          .withQuick(1, (m, collection, same) -> startQuickly(m, collection));

  /** Like {@link #START}, for an infix loop, which may ask for keys and name a protocol. */
  public static final Primitive START_WALK =
      Primitive.internal(
              "(for collection keys? #optional protocol)",
              (m, a) ->
                  a[2] == null
                      ? start(m, a[0], Truth.isTrue(a[1]))
                      : ProtocolSource.using(m, a[2], a[0], Truth.isTrue(a[1])))
          .withQuick(2, (m, collection, keys) -> startQuickly(m, collection));

  /** Moves a cursor on, and gives whether it has run out. */
  public static final Primitive ENDS =
      Primitive.internal(
              "(for cursor)", (m, a) -> ((Source) a[0]).advance(m, "for", more -> Truth.of(!more)))
          .withQuick(1, (m, cursor, same) -> endsQuickly(m, cursor));

  /** Gives the element at a cursor. */
  public static final Primitive ELEMENT =
      Primitive.internal("(for cursor)", (m, a) -> ((Source) a[0]).element)
          .withQuick(1, (m, cursor, same) -> ((Source) cursor).element);

  /** Moves a cursor on, and gives the element there or {@link Generator#DONE}. */
  public static final Primitive NEXT =
      Primitive.internal("(for-each cursor)", (m, a) -> next(m, (Source) a[0]))
          .withQuick(1, Loops::nextQuickly);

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
          .withQuick(1, Loops::nextQuickly);

  /** Gives the key of a cursor's element. */
  public static final Primitive KEY =
      Primitive.internal("(for-each cursor)", (m, a) -> ((Source) a[0]).key());

  private Loops() {}

  private static Object start(Machine m, Object collection, boolean withKeys) {
    m.budget.note(Sizes.ofSlots(4));
    return Source.over(m, "for-each", collection, withKeys);
  }

  private static @Nullable Object startQuickly(Machine m, Object collection) {
    boolean plain =
        collection instanceof Pair
            || collection instanceof DylanVector
            || collection instanceof EmptyList;
    return plain ? start(m, collection, false) : null;
  }

  private static @Nullable Object nextQuickly(Machine m, Object cursor, Object same) {
    if (!(cursor instanceof Source.BuiltIn source && source.cursor.advancesFreely())) {
      return null;
    }
    if (!source.cursor.advance(m.budget)) {
      return Generator.DONE;
    }
    source.element = source.cursor.element();
    return source.element;
  }

  private static @Nullable Object endsQuickly(Machine m, Object cursor) {
    Object next = nextQuickly(m, cursor, cursor);
    return next == null ? null : Truth.of(next == Generator.DONE);
  }

  private static Object next(Machine m, Source source) {
    if (source instanceof Source.BuiltIn builtIn) {
      return builtIn.advanceNow(m, "for-each") ? builtIn.element : Generator.DONE;
    }
    return source.advance(m, "for-each", more -> more ? source.element : Generator.DONE);
  }
}
