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

/** Collects a sheet's arrows, and routes them when all are known. */
final class Wiring {
  /** What an arrow means, which is also its style. */
  enum Meaning {
    PARENT,
    POINTER,
    /** From a closure to the frame that it was made in. */
    HOME
  }

  /** All that routing needs to know of a box. */
  record Outline(int x, int y, int right, int bottom, Thing.Kind kind, int firstCell) {}

  record Wire(Meaning meaning, Port start, int target) {
    /** Arrows of one bundle may share their way. */
    int bundle() {
      return 3 * target
          + switch (meaning) {
            case PARENT -> 1;
            case POINTER -> 2;
            case HOME -> 3;
          };
    }
  }

  /** A sheet's geometry. The sheets of a loop or a recursion mostly have the same. */
  record Problem(List<Outline> outlines, List<Wire> wires) {}

  private record Solution(Map<Wire, List<Point>> routes, int cost) {}

  private final Block sheet;
  private final List<Outline> outlines = new ArrayList<>();
  private final Map<Integer, Integer> outlineOfKey = new HashMap<>();
  private final List<Wire> wires = new ArrayList<>();
  private final List<Consumer<Shape>> receivers = new ArrayList<>();

  Wiring(Cast cast, Block sheet) {
    this.sheet = sheet;
    for (Box box : sheet.boxes) {
      Thing.Kind kind = box.key < 0 ? Thing.Kind.FRAME : cast.run.thing(box.key).kind();
      int firstCell = kind == Thing.Kind.PAIR && !box.offsets.isEmpty() ? box.offsets.get(0) : 1;
      outlineOfKey.put(box.key, outlines.size());
      outlines.add(new Outline(box.x, box.y, box.right(), box.bottom(), kind, firstCell));
    }
  }

  /** Asks for an arrow to a box, and tells whether that box is on the sheet. */
  boolean connect(Meaning meaning, Port start, int key, Consumer<Shape> receiver) {
    Integer target = outlineOfKey.get(key);
    if (target != null) {
      wires.add(new Wire(meaning, start, target));
      receivers.add(receiver);
    }
    return target != null;
  }

  /**
   * Hands each arrow to whoever asked for it.
   *
   * @param careful whether to try several orders of routing, and keep the one that crosses least
   */
  void route(boolean careful, Map<Problem, Map<Wire, List<Point>>> solved) {
    Map<Wire, List<Point>> routes =
        solved.computeIfAbsent(new Problem(outlines, wires), problem -> best(careful).routes());
    for (int i = 0; i < wires.size(); i++) {
      String style = wires.get(i).meaning().name().toLowerCase(Locale.ROOT);
      receivers.get(i).accept(new Shape.Arrow(style, routes.getOrDefault(wires.get(i), List.of())));
    }
  }

  private Solution best(boolean careful) {
    Comparator<Wire> shortFirst = Comparator.comparingInt(this::length);
    Comparator<Wire> topFirst = Comparator.comparingInt(wire -> wire.start().y());
    List<Comparator<Wire>> orders =
        careful
            ? List.of(shortFirst, shortFirst.reversed(), topFirst, topFirst.reversed())
            : List.of(shortFirst);
    return orders.stream()
        .map(order -> solve(order, careful))
        .min(Comparator.comparingInt(Solution::cost))
        .orElseThrow();
  }

  private int length(Wire wire) {
    Outline target = outlines.get(wire.target());
    return Math.abs(wire.start().x() - target.x()) + Math.abs(wire.start().y() - target.y());
  }

  /** The arrows between frames carry the picture, so they always have first choice. */
  private Solution solve(Comparator<Wire> order, boolean careful) {
    var router = new Router(sheet, careful);
    wires.forEach(wire -> router.reserve(wire.start(), wire.bundle()));
    var queue = new ArrayList<>(wires);
    queue.sort(
        Comparator.comparing((Wire w) -> w.meaning() == Meaning.POINTER).thenComparing(order));
    Map<Wire, List<Point>> routes = new HashMap<>();
    for (Wire wire : queue) {
      routes.computeIfAbsent(wire, w -> router.route(w.start(), ends(w), w.bundle()));
    }
    return new Solution(routes, router.totalCost());
  }

  private List<Port> ends(Wire wire) {
    Outline box = outlines.get(wire.target());
    var ends = new ArrayList<Port>();
    switch (box.kind()) {
      case FRAME -> {
        for (int x = box.x() + 2; x < box.right(); x++) {
          ends.add(new Port(x, box.bottom(), Direction.UP));
        }
        if (wire.meaning() != Meaning.PARENT || wire.start().y() <= box.bottom()) {
          for (int y = box.y() + 1; y < box.bottom(); y++) {
            ends.add(new Port(box.right(), y, Direction.LEFT));
          }
        }
      }
      case VECTOR -> {
        ends.add(new Port(box.x(), box.y() + 3, Direction.RIGHT));
        ends.add(new Port(box.right(), box.y() + 3, Direction.LEFT));
      }
      default -> {
        ends.add(new Port(box.x(), box.y() + 1, Direction.RIGHT));
        ends.add(new Port(box.x() + 1, box.y(), Direction.DOWN));
        if (box.kind() == Thing.Kind.PAIR) {
          ends.add(new Port(box.x() + box.firstCell(), box.bottom(), Direction.UP));
        } else if (box.kind() != Thing.Kind.CLOSURE) {
          ends.add(new Port(box.right(), box.y() + 1, Direction.LEFT));
          for (int x = box.x() + 2; x < box.right(); x += 2) {
            ends.add(new Port(x, box.bottom(), Direction.UP));
          }
        }
      }
    }
    return ends;
  }
}
