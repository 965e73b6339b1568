package dev.dover.eval;

import dev.dover.runtime.Truth;
import org.jspecify.annotations.Nullable;

/**
 * Describes a built-in that resumes a generator once and does little else, so that compiled code
 * can go straight into the generator's.
 */
public interface Stepping {
  /** The generator that a call with these unchecked arguments would resume, if that is plain. */
  @Nullable Generator generatorIn(Object[] arguments);

  default Object sentBy(Object[] arguments) {
    return Truth.FALSE;
  }

  /** The call's value, given what was yielded. Only for {@link Generator#DONE} may it throw. */
  Object outcome(Object[] arguments, Object yielded);
}
