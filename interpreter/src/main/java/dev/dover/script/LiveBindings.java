package dev.dover.script;

import dev.dover.Value;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;

/**
 * The engine's own bindings. They hold a script's collection itself and copy it when asked, so that
 * {@code get} sees later changes, and nothing is copied that nobody reads.
 */
final class LiveBindings extends SimpleBindings {
  @Override
  public @Nullable Object get(Object key) {
    Object held = super.get(key);
    return held instanceof Value value ? Session.forJava(value) : held;
  }
}
