package dev.dover.worlds.image;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Finds the smallest upright box round a turned image, so that a turned circle keeps its size. */
final class Bounds {
  private @Nullable Rectangle2D box;

  private Bounds() {}

  static Rectangle2D of(Image image, AffineTransform turn) {
    Bounds bounds = new Bounds();
    Marks marks = new Marks(image, turn);
    int cropsOpen = 0;
    for (Mark mark = marks.next(); mark != null; mark = marks.next()) {
      if (cropsOpen == 0) {
        bounds.add(mark);
      }
      if (mark instanceof Mark.Crop) {
        cropsOpen++;
      } else if (mark instanceof Mark.EndCrop) {
        cropsOpen--;
      }
    }
    return bounds.box == null ? new Rectangle2D.Double() : bounds.box;
  }

  private void add(Mark mark) {
    if (mark instanceof Mark.Crop crop) {
      addBox(crop.placement(), crop.width(), crop.height());
    } else if (mark instanceof Mark.Write write) {
      addBox(write.placement(), write.label().width(), write.label().height());
    } else if (mark instanceof Mark.Draw draw) {
      addFigure(draw.placement(), draw.figure());
    }
  }

  private void addFigure(AffineTransform placement, Figure figure) {
    double width = figure.width();
    double height = figure.height();
    switch (figure.kind()) {
      case ELLIPSE -> addEllipse(placement, width / 2, height / 2);
      case RECTANGLE -> addBox(placement, width, height);
      case TRIANGLE -> addPoints(placement, width / 2, 0, width, height, 0, height);
      case FALLING_LINE -> addPoints(placement, 0, 0, width, height);
      case RISING_LINE -> addPoints(placement, 0, height, width, 0);
    }
  }

  private void addEllipse(AffineTransform placement, double across, double down) {
    Point2D centre = placement.transform(new Point2D.Double(across, down), null);
    double reachX = StrictMath.hypot(across * placement.getScaleX(), down * placement.getShearX());
    double reachY = StrictMath.hypot(across * placement.getShearY(), down * placement.getScaleY());
    addPoint(centre.getX() - reachX, centre.getY() - reachY);
    addPoint(centre.getX() + reachX, centre.getY() + reachY);
  }

  private void addBox(AffineTransform placement, double width, double height) {
    addPoints(placement, 0, 0, width, 0, width, height, 0, height);
  }

  private void addPoints(AffineTransform placement, double... coordinates) {
    placement.transform(coordinates, 0, coordinates, 0, coordinates.length / 2);
    for (int i = 0; i < coordinates.length; i += 2) {
      addPoint(coordinates[i], coordinates[i + 1]);
    }
  }

  private void addPoint(double x, double y) {
    if (box == null) {
      box = new Rectangle2D.Double(x, y, 0, 0);
    } else {
      box.add(x, y);
    }
  }
}
