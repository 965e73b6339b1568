package dev.dover.eval;

import dev.dover.core.Layout;
import dev.dover.core.Node;
import dev.dover.core.Place;

/** {@code bind-exit} for built-ins. */
public final class Exitable {
  /** Calls a function with an exit, whose arguments become the values of this call. */
  public static final Primitive CALL =
      Primitive.internal("(bind-exit function)", (m, a) -> call(m, a[0]));

  private Exitable() {}

  private static Object call(Machine machine, Object function) {
    Place place = machine.callSite().place;
    Layout layout = new Layout(Layout.Kind.EXIT, place);
    layout.add("restart", true);
    Node.Block form = new Node.Block(place, layout, machine.callSite());
    Escape.Point point = new Escape.Point(form, machine.top, machine.top.depth);
    return machine.callUnder(below -> point, function, point.escape);
  }
}
