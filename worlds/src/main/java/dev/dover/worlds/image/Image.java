package dev.dover.worlds.image;

/** A picture in a box whose top left corner is (0, 0), with y growing downwards. */
public sealed interface Image permits Figure, Label, Collage {
  double width();

  double height();

  /** How many pieces a walk over this image meets: the measure of the work to draw it. */
  long parts();

  default long roundedWidth() {
    return Math.round(width());
  }

  default long roundedHeight() {
    return Math.round(height());
  }
}
