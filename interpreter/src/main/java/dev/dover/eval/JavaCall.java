package dev.dover.eval;

import dev.dover.core.Node;
import dev.dover.runtime.Census;
import dev.dover.runtime.Sizes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Java code that is running on a script's behalf, or that waits for a function it asked to have
 * called. It is on the control stack so that errors know its place and the census knows its data.
 */
final class JavaCall extends Continuation {
  final Node site;
  final Frame frame;
  final int siteDepth;
  final Object[] arguments;

  /** Told the value of the call that it asked for; null while it has asked for none. */
  Machine.@Nullable Resumer resumer;

  /** What it has charged for, which nothing else may refer to yet. */
  long bytes;

  private @Nullable List<Object> kept;

  JavaCall(Node site, Frame frame, int siteDepth, Object[] arguments, Continuation next) {
    super(next, next.depth + 1);
    this.site = site;
    this.frame = frame;
    this.siteDepth = siteDepth;
    this.arguments = arguments;
  }

  void keep(Object data) {
    if (kept == null) {
      kept = new ArrayList<>(2);
    }
    kept.add(data);
  }

  /** What its own data adds to a census that has counted the rest of what it can reach. */
  void addOwnData(Census census) {
    long before = kept == null ? 0 : census.total();
    census.add(kept);
    long found = kept == null ? 0 : census.total() - before;
    census.addBytes(Math.max(0, bytes - found));
  }

  @Override
  @Nullable Object abandon(Machine machine, RuntimeException cause) {
    Unwinder.passThrough(cause, site, siteDepth);
    return null;
  }

  @Override
  long newBytes() {
    return Sizes.ofSlots(arguments.length + 4L) + frame.newBytes();
  }

  @Override
  protected void count(Census census) {
    census.addBytes(Sizes.ofSlots(arguments.length + 4L));
    census.add(next);
    census.add(frame);
    census.add(arguments);
  }
}
