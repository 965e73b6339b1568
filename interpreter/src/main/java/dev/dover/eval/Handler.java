package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.runtime.Census;
import dev.dover.runtime.HeapObject;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Type;
import org.jspecify.annotations.Nullable;

/** A handler that is in force, and the link to those outside it. */
public final class Handler extends HeapObject {
  public final Type type;
  public final Object function;

  /** A function of the condition, or {@code #f}. */
  public final Object test;

  /** A string or function that describes a restart, or {@code #f}. */
  public final Object description;

  @Nullable Handler outer;

  /** A running handler is passed over, so that an error inside it does not call it again. */
  boolean running;

  public Handler(Type type, Object function, Object test, Object description) {
    this.type = type;
    this.function = function;
    this.test = test;
    this.description = description;
  }

  public @Nullable Handler outer() {
    return outer;
  }

  void establish(Machine machine) {
    outer = machine.handlers;
    machine.handlers = this;
  }

  void withdraw(Machine machine) {
    machine.handlers = outer;
    outer = null;
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(4));
    census.add(type);
    census.add(function);
    census.add(test);
    census.add(description);
    census.add(outer);
  }

  /** Keeps a handler in force while what is above it on the stack runs. */
  static final class Scope extends Continuation {
    private final Handler handler;
    private final Node body;

    Scope(Handler handler, Node body, Continuation next, int depth) {
      super(next, depth);
      this.handler = handler;
      this.body = body;
    }

    @Override
    Object resume(Machine machine, Object value) {
      pause(machine);
      return value;
    }

    @Override
    @Nullable Object abandon(Machine machine, RuntimeException cause) {
      Unwinder.passThrough(cause, body, depth);
      pause(machine);
      return null;
    }

    @Override
    void pause(Machine machine) {
      handler.withdraw(machine);
    }

    @Override
    void proceed(Machine machine) {
      handler.establish(machine);
    }

    @Override
    protected void count(Census census) {
      super.count(census);
      census.add(handler);
    }
  }

  /** Marks a handler as running while what is above it on the stack runs. */
  static final class Running extends Continuation {
    private final Handler handler;

    Running(Handler handler, Continuation next) {
      super(next, next.depth);
      this.handler = handler;
      handler.running = true;
    }

    @Override
    Object resume(Machine machine, Object value) {
      handler.running = false;
      return value;
    }

    @Override
    @Nullable Object abandon(Machine machine, RuntimeException cause) {
      handler.running = false;
      return null;
    }
  }
}
