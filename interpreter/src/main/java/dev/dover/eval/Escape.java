package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.runtime.Census;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Values;
import org.jspecify.annotations.Nullable;

/** The function that {@code bind-exit} binds: it leaves the form, with its arguments as values. */
public final class Escape extends Native {
  /** Carries control, through any Java code in between, to the form that an escape leaves. */
  @SuppressWarnings("serial") // never serialised
  public static final class Taken extends RuntimeException {
    public final Escape escape;
    public final Object value;

    private Taken(Escape escape, Object value) {
      super("a script's exit is passing; let it pass", null, false, false);
      this.escape = escape;
      this.value = value;
    }
  }

  /** The form's place on the control stack. */
  static final class Point extends Continuation {
    final Escape escape;
    private final Node.Block form;

    Point(Node.Block form, Continuation next, int depth) {
      this(form, new Escape(form), next, depth);
    }

    Point(Node.Block form, Escape escape, Continuation next, int depth) {
      super(next, depth);
      this.form = form;
      this.escape = escape;
    }

    @Override
    Object resume(Machine machine, Object value) {
      escape.close();
      return value;
    }

    @Override
    @Nullable Object abandon(Machine machine, RuntimeException cause) {
      escape.close();
      Unwinder.passThrough(cause, form.body, depth);
      return cause instanceof Taken taken && taken.escape.equals(escape) ? taken.value : null;
    }

    @Override
    void pause(Machine machine) {
      escape.close();
    }

    @Override
    void proceed(Machine machine) {
      escape.open = true;
    }
  }

  private final String name;
  private boolean open = true;

  public Escape(Node.Block form) {
    this.name = form.layout.variables().get(0).name;
  }

  public void close() {
    open = false;
  }

  @Override
  public Object call(Machine machine, Object[] arguments) {
    if (!open) {
      throw new ScriptError(
          "the exit " + name + " can no longer be taken: its bind-exit is not running",
          "an exit works only until the form that made it has returned");
    }
    throw new Taken(this, Values.of(arguments));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.OBJECT);
  }
}
