package dev.dover.worlds.image;

import java.awt.geom.AffineTransform;
import java.util.List;

/**
 * Images laid one over another. It shares them, so making one costs the same however much they
 * hold. It is not a record, because a record's {@code equals} and {@code toString} would recurse.
 */
final class Collage implements Image {
  /** Sharing doubles the parts at each level; the count stops where sums cannot yet overflow. */
  private static final long MOST_PARTS = 1L << 40;

  /** An image and where it lies. Nobody changes the transform once it is here. */
  record Layer(Image image, AffineTransform placement) {
    static Layer at(Image image, double left, double top) {
      return new Layer(image, AffineTransform.getTranslateInstance(left, top));
    }
  }

  private final double width;
  private final double height;
  private final boolean cropped;
  private final List<Layer> bottomFirst;
  private final long parts;

  private Collage(double width, double height, boolean cropped, List<Layer> bottomFirst) {
    this.width = width;
    this.height = height;
    this.cropped = cropped;
    this.bottomFirst = List.copyOf(bottomFirst);
    long count = 1;
    for (Layer layer : bottomFirst) {
      count = Math.min(MOST_PARTS, count + layer.image().parts());
    }
    this.parts = count;
  }

  static Collage of(double width, double height, List<Layer> bottomFirst) {
    return new Collage(width, height, false, bottomFirst);
  }

  static Collage croppedTo(double width, double height, List<Layer> bottomFirst) {
    return new Collage(width, height, true, bottomFirst);
  }

  @Override
  public double width() {
    return width;
  }

  @Override
  public double height() {
    return height;
  }

  @Override
  public long parts() {
    return parts;
  }

  boolean isCropped() {
    return cropped;
  }

  List<Layer> bottomFirst() {
    return bottomFirst;
  }
}
