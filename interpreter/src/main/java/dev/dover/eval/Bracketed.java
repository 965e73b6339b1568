package dev.dover.eval;

import dev.dover.runtime.Census;
import org.jspecify.annotations.Nullable;

/**
 * A function that calls another between two Java actions. The second action runs however the call
 * ends, and the call uses no Java stack.
 */
public final class Bracketed extends Native {
  private final Runnable before;
  private final Object function;
  private final Runnable after;

  public Bracketed(Runnable before, Object function, Runnable after) {
    this.before = before;
    this.function = function;
    this.after = after;
  }

  @Override
  public Object call(Machine machine, Object[] arguments) {
    return machine.callUnder(below -> new Inside(this, below), function, arguments);
  }

  @Override
  public @Nullable String name() {
    return null;
  }

  @Override
  protected void count(Census census) {
    census.add(function);
  }

  private static final class Inside extends Continuation {
    private final Runnable after;

    Inside(Bracketed call, Continuation next) {
      super(next, next.depth);
      this.after = call.after;
      call.before.run();
    }

    @Override
    Object resume(Machine machine, Object value) {
      after.run();
      return value;
    }

    @Override
    @Nullable Object abandon(Machine machine, RuntimeException cause) {
      after.run();
      return null;
    }
  }
}
