package dev.dover.worlds.image;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** One shape in one colour, which touches all four sides of its box. */
public record Figure(Kind kind, double width, double height, boolean solid, Colour colour)
    implements Image {

  /** The shapes that there are. A line runs from the left side of its box to the right. */
  public enum Kind {
    ELLIPSE,
    RECTANGLE,
    TRIANGLE,
    FALLING_LINE,
    RISING_LINE
  }

  @Override
  public long parts() {
    return 1;
  }

  /** The path to fill, or to stroke with a pen one pixel wide. */
  Shape shape() {
    // An outline lies half a pen inside the box, so that cropping to the box keeps all of it.
    double left = solid ? 0 : Math.min(0.5, width / 2);
    double top = solid ? 0 : Math.min(0.5, height / 2);
    double across = width - 2 * left;
    double down = height - 2 * top;
    return switch (kind) {
      case ELLIPSE -> new Ellipse2D.Double(left, top, across, down);
      case RECTANGLE -> new Rectangle2D.Double(left, top, across, down);
      case TRIANGLE -> triangle(left, top, across, down);
      case FALLING_LINE -> new Line2D.Double(0, 0, width, height);
      case RISING_LINE -> new Line2D.Double(0, height, width, 0);
    };
  }

  private static Shape triangle(double left, double top, double across, double down) {
    Path2D.Double path = new Path2D.Double();
    path.moveTo(left + across / 2, top);
    path.lineTo(left + across, top + down);
    path.lineTo(left, top + down);
    path.closePath();
    return path;
  }
}
