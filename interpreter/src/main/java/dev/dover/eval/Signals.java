package dev.dover.eval;

import dev.dover.grammar.Span;
import dev.dover.runtime.Census;
import dev.dover.runtime.Failure;
import dev.dover.runtime.RaisedError;
import dev.dover.runtime.ScriptError;
import dev.dover.runtime.Sizes;
import dev.dover.runtime.Truth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers a condition to the handlers in force, innermost first, before anything is unwound. */
public final class Signals {
  /** Signals its argument as an error, and never returns. */
  public static final Primitive RAISE =
      Primitive.internal("(error condition)", (machine, a) -> error(machine, a[0]));

  private Signals() {}

  /**
   * Signals a condition, from a built-in that must return what this returns.
   *
   * @param unhandled what to do with the condition if every handler declines
   */
  public static Object signal(Machine machine, Object condition, Machine.Resumer unhandled) {
    return offer(machine, condition, machine.handlers, unhandled);
  }

  /** Signals a condition that cannot be returned from: unless a handler exits, the script fails. */
  public static Object error(Machine machine, Object condition) {
    Native signaller = new NextHandler(condition, machine.handlers, Signals.byDefault(machine));
    return machine.callThen(
        signaller,
        new Object[0],
        ignored -> {
          throw failure(machine, condition);
        });
  }

  /** What ends the script when nothing handles a condition. */
  public static Failure failure(Machine machine, Object condition) {
    if (!(condition instanceof RaisedError raised)) {
      return new Failure(condition, machine.wording.describe(machine, condition), List.of(), null);
    }
    ScriptError error = raised.error();
    Failure failure =
        new Failure(
            condition,
            error.message(),
            machine.wording.reworded(machine, error.hints()),
            error.getCause());
    Span span = error.span();
    if (span != null) {
      failure.locate(span);
    }
    return failure;
  }

  private static Machine.Resumer byDefault(Machine machine) {
    return condition ->
        machine.globals.builtins.get("default-handler") instanceof Primitive builtin
                && machine.globals.extensionOf(builtin) != null
            ? machine.tailCall(builtin, condition)
            : Truth.FALSE;
  }

  private static Object offer(
      Machine machine, Object condition, @Nullable Handler first, Machine.Resumer unhandled) {
    Handler found = first;
    while (found != null && (found.running || !found.type.includes(condition))) {
      machine.charge(1);
      found = found.outer;
    }
    if (found == null) {
      return unhandled.resume(condition);
    }
    Handler handler = found;
    if (!Truth.isTrue(handler.test)) {
      return run(machine, handler, condition, unhandled);
    }
    machine.keep(condition);
    return machine.callThen(
        handler.test,
        new Object[] {condition},
        applies ->
            Truth.isTrue(applies)
                ? run(machine, handler, condition, unhandled)
                : offer(machine, condition, handler.outer, unhandled));
  }

  private static Object run(
      Machine machine, Handler handler, Object condition, Machine.Resumer unhandled) {
    machine.budget.note(2 * Sizes.OBJECT);
    return machine.callUnder(
        below -> new Handler.Running(handler, below),
        handler.function,
        condition,
        new NextHandler(condition, handler.outer, unhandled));
  }

  /** What a handler calls to decline. */
  private static final class NextHandler extends Native {
    private final Object condition;
    private final @Nullable Handler next;
    private final Machine.Resumer unhandled;

    NextHandler(Object condition, @Nullable Handler next, Machine.Resumer unhandled) {
      this.condition = condition;
      this.next = next;
      this.unhandled = unhandled;
    }

    @Override
    public Object call(Machine machine, Object[] arguments) {
      return offer(machine, condition, next, unhandled);
    }

    @Override
    public String name() {
      return "next-handler";
    }

    @Override
    protected void count(Census census) {
      census.addBytes(2 * Sizes.OBJECT);
      census.add(condition);
      census.add(next);
    }
  }
}
