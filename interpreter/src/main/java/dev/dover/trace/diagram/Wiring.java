package dev.dover.trace.diagram;

import dev.dover.trace.diagram.Router.Direction;
import dev.dover.trace.diagram.Router.Port;
import dev.dover.trace.diagram.Shape.Point;
import dev.dover.trace.model.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Collects a sheet's arrows, then routes them, the short ones first. */
final class Wiring {
  /** What an arrow means, which is also its style. */
  enum Meaning {
    PARENT,
    POINTER,
    /** From a closure to the frame that it was made in. */
    HOME
  }

  private record Wire(Meaning meaning, Port start, Box target) {
    /** Arrows of one bundle may share their way. */
    int bundle() {
      int number = target.key * 4 + meaning.ordinal();
      return number >= 0 ? number + 1 : number;
    }

    int length() {
      return Math.abs(start.x() - target.x) + Math.abs(start.y() - target.y);
    }
  }

  private record Request(Wire wire, Consumer<Shape> receiver) {}

  private final Cast cast;
  private final Block sheet;
  private final Map<Integer, Box> boxes = new HashMap<>();
  private final List<Request> requests = new ArrayList<>();

  Wiring(Cast cast, Block sheet) {
    this.cast = cast;
    this.sheet = sheet;
    sheet.boxes.forEach(box -> boxes.put(box.key, box));
  }

  /** Asks for an arrow to a box, and tells whether that box is on the sheet. */
  boolean connect(Meaning meaning, Port start, int key, Consumer<Shape> receiver) {
    Box target = boxes.get(key);
    if (target != null) {
      requests.add(new Request(new Wire(meaning, start, target), receiver));
    }
    return target != null;
  }

  void route() {
    var router = new Router(sheet);
    requests.forEach(request -> router.reserve(request.wire().start(), request.wire().bundle()));
    requests.sort(
        Comparator.comparing((Request request) -> request.wire().meaning() != Meaning.PARENT)
            .thenComparingInt(request -> request.wire().length()));
    Map<Wire, List<Point>> routes = new HashMap<>();
    for (Request request : requests) {
      List<Point> points =
          routes.computeIfAbsent(
              request.wire(), wire -> router.route(wire.start(), ends(wire), wire.bundle()));
      String style = request.wire().meaning().name().toLowerCase(Locale.ROOT);
      request.receiver().accept(new Shape.Arrow(style, points));
    }
  }

  private List<Port> ends(Wire wire) {
    Box box = wire.target();
    Thing.Kind kind = box.key < 0 ? Thing.Kind.FRAME : cast.run.thing(box.key).kind();
    var ends = new ArrayList<Port>();
    switch (kind) {
      case FRAME -> {
        for (int x = box.x + 1; x < box.right(); x++) {
          ends.add(new Port(x, box.bottom(), Direction.UP));
        }
        if (wire.meaning() != Meaning.PARENT || wire.start().y() <= box.bottom()) {
          for (int y = box.y + 1; y < box.bottom(); y++) {
            ends.add(new Port(box.right(), y, Direction.LEFT));
          }
        }
      }
      case VECTOR -> {
        ends.add(new Port(box.x, box.y + 3, Direction.RIGHT));
        ends.add(new Port(box.right(), box.y + 3, Direction.LEFT));
      }
      default -> {
        ends.add(new Port(box.x, box.y + 1, Direction.RIGHT));
        ends.add(new Port(box.x + 1, box.y, Direction.DOWN));
        if (kind == Thing.Kind.PAIR) {
          ends.add(new Port(box.x + box.offsets.get(0), box.bottom(), Direction.UP));
        } else if (kind != Thing.Kind.CLOSURE) {
          ends.add(new Port(box.right(), box.y + 1, Direction.LEFT));
          ends.add(new Port(box.x + 1, box.bottom(), Direction.UP));
        }
      }
    }
    return ends;
  }
}
