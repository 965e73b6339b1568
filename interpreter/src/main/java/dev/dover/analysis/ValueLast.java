package dev.dover.analysis;

import dev.dover.eval.Machine;
import dev.dover.eval.Native;
import dev.dover.eval.Primitive;
import dev.dover.runtime.Census;
import dev.dover.runtime.Procedure;
import dev.dover.runtime.Sizes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A setter as the book spells it: the same function, but with the new value last. */
public final class ValueLast extends Native {
  static final Primitive WRAP =
      Primitive.internal(
          "(setter (function <function>))",
          (m, a) -> {
            m.allocate(Sizes.OBJECT);
            return new ValueLast((Procedure) a[0]);
          });

  private final Procedure setter;

  private ValueLast(Procedure setter) {
    this.setter = setter;
  }

  @Override
  public Object call(Machine machine, Object[] arguments) {
    return machine.tailCall(setter, Names.lastFirst(Arrays.asList(arguments)).toArray());
  }

  @Override
  public @Nullable String name() {
    return setter.name();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ValueLast wrapper && wrapper.setter.equals(setter);
  }

  @Override
  public int hashCode() {
    return setter.hashCode();
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.OBJECT);
    census.add(setter);
  }
}
