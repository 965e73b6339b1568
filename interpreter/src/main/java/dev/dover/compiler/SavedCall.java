package dev.dover.compiler;

import dev.dover.eval.Frame;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The locals of one compiled call that is handing over, saved from the latest to the earliest. */
final class SavedCall {
  int depth;
  private final Exits.Exit exit;
  private final List<@Nullable Object> saved = new ArrayList<>();
  private final IdentityHashMap<Scope, Frame> frames = new IdentityHashMap<>(4);

  SavedCall(Exits.Exit exit) {
    this.exit = exit;
  }

  SavedCall addObject(@Nullable Object value) {
    saved.add(value);
    return this;
  }

  SavedCall addLong(long value) {
    return addObject(value);
  }

  SavedCall addDouble(double value) {
    return addObject(value);
  }

  /** Called once every local is saved. */
  void handOver(long state) {
    depth = (int) state;
    exit.take(this);
  }

  Object value(Operand operand) {
    return operand.valueIn(saved);
  }

  Frame frame(Scope scope) {
    return scope.rebuild(saved, frames);
  }
}
