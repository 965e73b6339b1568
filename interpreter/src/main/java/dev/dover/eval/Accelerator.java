package dev.dover.eval;

import dev.dover.core.Pass;
import dev.dover.core.Repeated;
import dev.dover.runtime.Census;
import org.jspecify.annotations.Nullable;

/** Something that can run hot code faster than the evaluator, with the same outcome. */
public interface Accelerator {
  /**
   * Runs a closure whose arguments are bound and whose steps are paid, if it is compiled.
   *
   * @return null if the evaluator should run it; otherwise the value, or {@link Machine#PENDING}
   */
  @Nullable Object call(Closure closure, @Nullable Object[] frameValues, int depth);

  /** The same for the rest of a loop, from the start of a pass whose frame is made and paid for. */
  @Nullable Object loop(Pass pass, Frame frame, int depth, boolean tail);

  /** Whether {@link #call} or {@link #loop} may have something for this code. Counts the run. */
  boolean isReady(Repeated code);

  /** Counts what running compiled code holds. */
  void addTo(Census census);
}
