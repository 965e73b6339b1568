package dev.dover.trace.diagram;

import java.util.ArrayList;
import java.util.List;

/** The room that one thing takes, in grid units. Arrows run along the grid, around the boxes. */
final class Box {
  /** Pixels to a grid unit. A row of text is two units high. */
  static final int UNIT = 12;

  /** A thing's index, or a fold's key. */
  final int key;

  int x;
  int y;
  int width;
  int height;

  /** For each row, how far down its middle is; in a pair or vector, where each cell ends. */
  final List<Integer> offsets = new ArrayList<>();

  /** Pixels from the left edge to the values. */
  int valueColumn;

  /** A closure's parameters and body. */
  List<String> code = List.of();

  Box(int key) {
    this.key = key;
  }

  int right() {
    return x + width;
  }

  int bottom() {
    return y + height;
  }

  static int unitsFor(int pixels) {
    return (pixels + UNIT - 1) / UNIT;
  }
}
