package dev.dover.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The body of a loop. */
public final class Pass extends Repeated {
  public final Place place;

  /** The loop's variables, or null if it has none. */
  public final @Nullable Layout layout;

  private @Nullable Node body;

  public Pass(Place place, @Nullable Layout layout) {
    this.place = place;
    this.layout = layout;
  }

  /** The body comes last because it refers to this pass. */
  public void complete(Node loopBody, int steps) {
    body = loopBody;
    cost = steps;
  }

  public Node body() {
    return Objects.requireNonNull(body);
  }
}
