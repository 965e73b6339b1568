package dev.dover.eval;

import dev.dover.core.Node;
import org.jspecify.annotations.Nullable;

/** Waits to tell the observer the value of a form. It adds nothing to the depth. */
final class Watching extends Continuation {
  private final Observer observer;
  private final Node node;
  private final Frame frame;
  private final int formDepth;

  private Watching(Observer observer, Node node, Frame frame, int formDepth, Continuation next) {
    super(next, next.depth);
    this.observer = observer;
    this.node = node;
    this.frame = frame;
    this.formDepth = formDepth;
  }

  /** Reports that a form is entered. Tail calls stay proper, since these never pile up. */
  static Continuation enter(
      Observer observer, Node node, Frame frame, int depth, Continuation stack) {
    boolean tail = stack instanceof Watching;
    observer.enter(node, frame, depth, tail);
    return tail ? stack : new Watching(observer, node, frame, depth, stack);
  }

  @Override
  Object resume(Machine machine, Object value) {
    observer.leave(node, frame, formDepth, value);
    return value;
  }

  @Override
  @Nullable Object abandon(Machine machine, RuntimeException cause) {
    observer.abandon(node, frame);
    return null;
  }

  @Override
  void pause(Machine machine) {
    observer.abandon(node, frame);
  }

  @Override
  void proceed(Machine machine) {
    observer.reenter(node, frame);
  }
}
