package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Sizes;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The locals of a compiled loop that has yielded, which its generator keeps until it goes on. */
public final class Paused extends HeapObject {
  /** One {@code yield} in compiled code. */
  public interface Point {
    Node form();

    /** The code that can go on from here, unless it has been discarded. */
    @Nullable CompiledBody body();

    /** The values that the code holds apart from its locals. */
    Collection<Object> constants();

    /** Adds the entries of the control stack that the locals stand for, and gives their frame. */
    Frame handOver(@Nullable Object[] locals, int depth);
  }

  public final @Nullable Object[] locals;

  /** Which of its code's yields this is. */
  public final int index;

  /** What was yielded, and later what is sent. */
  public Object value;

  final Point point;

  public Paused(Point point, int index, @Nullable Object[] locals, Object value) {
    this.point = point;
    this.index = index;
    this.locals = locals;
    this.value = value;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(locals.length));
    census.add(locals);
    census.add(point.constants());
  }
}
