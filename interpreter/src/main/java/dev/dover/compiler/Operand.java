package dev.dover.compiler;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * A value that compiled code has computed: a constant, or the content of a JVM local. The locals in
 * use form a chain, which is what a handover saves.
 */
final class Operand {
  final Kind kind;
  final @Nullable Object constant;
  final int slot;

  /** The local that was in use before this one. */
  final @Nullable Operand previous;

  /** False while the local is only set aside, and has no value yet. */
  final boolean filled;

  /** Its place among the saved values. */
  final int position;

  /** The code that saves this local and those before it. */
  @Nullable Label saver;

  Operand(Object constant) {
    this.kind = Kind.of(constant);
    this.constant = constant;
    this.slot = -1;
    this.previous = null;
    this.filled = true;
    this.position = -1;
  }

  Operand(Kind kind, int slot, @Nullable Operand previous, boolean filled) {
    this.kind = kind;
    this.constant = null;
    this.slot = slot;
    this.previous = previous;
    this.filled = filled;
    this.position = (previous == null ? -1 : previous.position) + (filled ? 1 : 0);
  }

  @Nullable Object in(List<@Nullable Object> saved) {
    return constant != null ? constant : saved.get(saved.size() - 1 - position);
  }

  Object valueIn(List<@Nullable Object> saved) {
    return Objects.requireNonNull(in(saved));
  }
}
