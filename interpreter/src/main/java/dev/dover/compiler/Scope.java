package dev.dover.compiler;

import dev.dover.core.Layout;
import dev.dover.eval.Frame;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A frame of the environment as compiled code holds it. A frame that no closure can capture exists
 * only as JVM locals, until a handover needs it.
 *
 * @param parent null for the frame that the compiled code was entered from
 * @param frame the real frame, if there is one
 * @param locals each variable's local; null for a variable that is only in the real frame
 */
record Scope(
    @Nullable Layout layout,
    @Nullable Scope parent,
    @Nullable Operand frame,
    List<@Nullable Operand> locals) {

  /** The frame itself, made from saved locals if need be. */
  Frame rebuild(List<@Nullable Object> saved, IdentityHashMap<Scope, Frame> built) {
    if (frame != null) {
      return (Frame) frame.valueIn(saved);
    }
    Frame known = built.get(this);
    if (known == null) {
      Object[] values =
          locals.stream().map(local -> Objects.requireNonNull(local).in(saved)).toArray();
      known =
          new Frame(
              Objects.requireNonNull(layout),
              Objects.requireNonNull(parent).rebuild(saved, built),
              values);
      built.put(this, known);
    }
    return known;
  }

  /** The real frame, where the analysis has shown that there is one. */
  Operand realFrame() {
    return Objects.requireNonNull(frame);
  }
}
