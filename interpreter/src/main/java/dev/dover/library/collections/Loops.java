package dev.dover.library.collections;

import dev.dover.eval.Generator;
import dev.dover.eval.Machine;
import dev.dover.eval.Primitive;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;

/** The steps that loops over collections are lowered to. */
public final class Loops {
  /** Gives a cursor before the first element of a collection. */
  public static final Primitive START =
      Primitive.internal("(for-each collection)", (m, a) -> start(m, a[0], false));

  /** Like {@link #START}, for an infix loop, which may ask for keys and name a protocol. */
  public static final Primitive START_WALK =
      Primitive.internal(
          "(for collection keys? #optional protocol)",
          (m, a) ->
              a[2] == null
                  ? start(m, a[0], Truth.isTrue(a[1]))
                  : ProtocolSource.using(m, a[2], a[0], Truth.isTrue(a[1])));

  /** Moves a cursor on, and gives whether it has run out. */
  public static final Primitive ENDS =
      Primitive.internal(
          "(for cursor)", (m, a) -> ((Source) a[0]).advance(m, "for", more -> Truth.of(!more)));

  /** Gives the element at a cursor. */
  public static final Primitive ELEMENT =
      Primitive.internal("(for cursor)", (m, a) -> ((Source) a[0]).element);

  /** Moves a cursor on, and gives the element there or {@link Generator#DONE}. */
  public static final Primitive NEXT =
      Primitive.internal("(for-each cursor)", (m, a) -> next(m, (Source) a[0]));

  /** Like {@link #NEXT}, but going round a circular list is an error. */
  public static final Primitive NEXT_ONCE_ROUND =
      Primitive.internal(
          "(for-each cursor)",
          (m, a) -> {
            if (a[0] instanceof Source.BuiltIn builtIn && builtIn.cursor.hasLooped()) {
              throw Checks.circular(m, "for-each", builtIn.collection);
            }
            return next(m, (Source) a[0]);
          });

  /** Gives the key of a cursor's element. */
  public static final Primitive KEY =
      Primitive.internal("(for-each cursor)", (m, a) -> ((Source) a[0]).key());

  private Loops() {}

  private static Object start(Machine m, Object collection, boolean withKeys) {
    m.budget.note(Sizes.ofSlots(4));
    return Source.over(m, "for-each", collection, withKeys);
  }

  private static Object next(Machine m, Source source) {
    if (source instanceof Source.BuiltIn builtIn) {
      return builtIn.advanceNow(m, "for-each") ? builtIn.element : Generator.DONE;
    }
    return source.advance(m, "for-each", more -> more ? source.element : Generator.DONE);
  }
}
