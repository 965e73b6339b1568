package dev.dover.worlds.image;

import dev.dover.worlds.image.Collage.Layer;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** The ways to make an image out of other images. */
public final class Layout {
  private Layout() {}

  /** A rectangle with a black border. */
  public static Image emptyScene(double width, double height, Colour colour) {
    Image ground = new Figure(Figure.Kind.RECTANGLE, width, height, true, colour);
    Image border = new Figure(Figure.Kind.RECTANGLE, width, height, false, Colour.BLACK);
    return Collage.croppedTo(
        width, height, List.of(Layer.at(ground, 0, 0), Layer.at(border, 0, 0)));
  }

  /** Puts the centre of an image at a point of a scene, and crops it to the scene. */
  public static Image place(Image image, double x, double y, Image scene) {
    Layer placed = Layer.at(image, x - image.width() / 2, y - image.height() / 2);
    return Collage.croppedTo(scene.width(), scene.height(), List.of(Layer.at(scene, 0, 0), placed));
  }

  /** Stacks images on their centres, the first on top. */
  public static Image overlay(List<Image> images) {
    double width = widest(images);
    double height = tallest(images);
    List<Layer> layers = new ArrayList<>();
    for (int i = images.size() - 1; i >= 0; i--) {
      Image image = images.get(i);
      layers.add(Layer.at(image, (width - image.width()) / 2, (height - image.height()) / 2));
    }
    return Collage.of(width, height, layers);
  }

  /** Lines up the top left corners, then moves the lower image right by x and down by y. */
  public static Image overlay(Image upper, double x, double y, Image lower) {
    double left = Math.min(0, x);
    double top = Math.min(0, y);
    return Collage.of(
        Math.max(upper.width(), x + lower.width()) - left,
        Math.max(upper.height(), y + lower.height()) - top,
        List.of(Layer.at(lower, x - left, y - top), Layer.at(upper, -left, -top)));
  }

  /** A row, with the centres level. */
  public static Image beside(List<Image> images) {
    double height = tallest(images);
    double left = 0;
    List<Layer> layers = new ArrayList<>();
    for (Image image : images) {
      layers.add(Layer.at(image, left, (height - image.height()) / 2));
      left += image.width();
    }
    return Collage.of(left, height, layers);
  }

  /** A column, with the centres in line. */
  public static Image above(List<Image> images) {
    double width = widest(images);
    double top = 0;
    List<Layer> layers = new ArrayList<>();
    for (Image image : images) {
      layers.add(Layer.at(image, (width - image.width()) / 2, top));
      top += image.height();
    }
    return Collage.of(width, top, layers);
  }

  /** Enlarges or shrinks an image. Its outlines stay one pixel wide. */
  public static Image scale(double factor, Image image) {
    Layer scaled = new Layer(image, AffineTransform.getScaleInstance(factor, factor));
    return Collage.of(image.width() * factor, image.height() * factor, List.of(scaled));
  }

  /** Turns an image anticlockwise. The new box fits the shapes, which takes a walk over them. */
  public static Image rotate(double degrees, Image image) {
    AffineTransform turn = turn(degrees % 360);
    Rectangle2D box = Bounds.of(image, turn);
    turn.preConcatenate(AffineTransform.getTranslateInstance(-box.getX(), -box.getY()));
    return Collage.of(box.getWidth(), box.getHeight(), List.of(new Layer(image, turn)));
  }

  private static AffineTransform turn(double degrees) {
    if (degrees % 90 == 0) {
      return AffineTransform.getQuadrantRotateInstance((int) (-degrees / 90));
    }
    double sine = StrictMath.sin(StrictMath.toRadians(degrees));
    double cosine = StrictMath.cos(StrictMath.toRadians(degrees));
    return new AffineTransform(cosine, -sine, sine, cosine, 0, 0);
  }

  private static double widest(List<Image> images) {
    return images.stream().mapToDouble(Image::width).max().orElse(0);
  }

  private static double tallest(List<Image> images) {
    return images.stream().mapToDouble(Image::height).max().orElse(0);
  }
}
