package dev.dover.compiler;

import dev.dover.core.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** One call whose operator and arguments have been evaluated. */
final class Site {
  final Node.Call call;
  final Operand function;
  final List<Operand> arguments;

  /** The latest local in use before the operator was evaluated. */
  final @Nullable Operand heldBefore;

  private final Emitter emitter;
  private final @Nullable Pending outer;
  private @Nullable Label missed;
  private @Nullable Label redone;

  Site(
      Emitter emitter,
      Node.Call call,
      @Nullable Operand heldBefore,
      Operand function,
      List<Operand> arguments) {
    this.heldBefore = heldBefore;
    this.emitter = emitter;
    this.call = call;
    this.function = function;
    this.arguments = arguments;
    this.outer = emitter.pending;
  }

  /** The exit for a wrong guess about this call. The evaluator makes the call instead. */
  Label miss() {
    if (missed == null) {
      Node.Call guessed = call;
      missed = exit(() -> guessed.misses++);
    }
    return missed;
  }

  /** The same exit, for when nothing was guessed wrong. */
  Label redo() {
    if (redone == null) {
      redone = exit(null);
    }
    return redone;
  }

  Label exit(@Nullable Runnable lesson) {
    Pending inner = emitter.pending;
    emitter.pending = outer;
    Label label = emitter.redo(call, function, arguments, lesson);
    emitter.pending = inner;
    return label;
  }
}
