package dev.dover.worlds;

import dev.dover.Call;
import dev.dover.worlds.image.Colour;
import dev.dover.worlds.image.Image;
import dev.dover.worlds.image.Painter;
import java.awt.AWTError;
import java.awt.image.BufferedImage;

/** Charges a script for the images that it makes and the pixels that it has painted. */
final class Costs {
  private static final long BYTES_PER_PART = 160;
  private static final long MOST_PIXELS = 1L << 28;
  private static final long PIXELS_PER_STEP = 256;

  /** Any part may cover the whole canvas, but few do, and filling is quick. */
  private static final long PIXELS_PER_STEP_OF_EACH_PART = 16_384;

  private Costs() {}

  /** Counts a shared part once for each use, as drawing must. */
  static long footprint(Image image) {
    return image.parts() * BYTES_PER_PART;
  }

  /** Charges for an image made of some new parts, and returns it. */
  static Image made(Call call, Image image, long newParts) {
    call.allocate(newParts * BYTES_PER_PART);
    if (Math.max(image.width(), image.height()) > Arguments.LONGEST_SIDE) {
      throw call.error(
          "this image would be too large",
          "a side is at most " + Arguments.LONGEST_SIDE + " pixels");
    }
    return image;
  }

  /** Charges for a walk over every part of an image. */
  static void walk(Call call, Image image) {
    call.allocate(footprint(image));
    call.charge(image.parts());
  }

  /** Charges for the memory of a canvas. */
  static void reserve(Call call, long width, long height) {
    call.allocate(width * height * Integer.BYTES);
    if (width * height > MOST_PIXELS) {
      throw call.error(
          "an image of " + width + " by " + height + " pixels is too large to paint",
          "the most is " + MOST_PIXELS + " pixels in all; shrink it with scale");
    }
  }

  static BufferedImage paint(Call call, Image image, long width, long height, Colour background) {
    long pixels = width * height;
    reserve(call, width, height);
    walk(call, image);
    call.charge(pixels / PIXELS_PER_STEP + image.parts() * (pixels / PIXELS_PER_STEP_OF_EACH_PART));
    try {
      return Painter.paint(image, (int) width, (int) height, background);
    } catch (AWTError | LinkageError | InternalError missingPart) {
      throw call.error(
          "Java cannot paint on this machine",
          "if DISPLAY names a screen that has gone, unset it; text needs a font to be installed");
    }
  }
}
