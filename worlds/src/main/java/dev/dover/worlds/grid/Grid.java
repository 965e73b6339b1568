package dev.dover.worlds.grid;

import dev.dover.Extensible;
import java.util.BitSet;

/** A rectangle of cells, each empty or full. Cells are numbered row by row, from 0. */
final class Grid extends Extensible {
  /** Up, down, left and right, then the diagonals. */
  private static final int[] ROW_STEPS = {-1, 1, 0, 0, -1, -1, 1, 1};

  private static final int[] COLUMN_STEPS = {0, 0, -1, 1, -1, 1, -1, 1};

  static final int OFF_GRID = -1;

  private final int height;
  private final int width;
  private final BitSet full;

  Grid(int height, int width) {
    this.height = height;
    this.width = width;
    this.full = new BitSet(height * width);
  }

  int height() {
    return height;
  }

  int width() {
    return width;
  }

  int cells() {
    return height * width;
  }

  /** The number of a cell, or {@link #OFF_GRID}. */
  int cellAt(long row, long column) {
    boolean inside = row >= 0 && row < height && column >= 0 && column < width;
    return inside ? (int) (row * width + column) : OFF_GRID;
  }

  int row(int cell) {
    return cell / width;
  }

  int column(int cell) {
    return cell % width;
  }

  /** The cell in a direction from 0 to 7, of which the first four are straight. */
  int neighbour(int cell, int direction) {
    return cellAt(
        (long) row(cell) + ROW_STEPS[direction], (long) column(cell) + COLUMN_STEPS[direction]);
  }

  boolean isFull(int cell) {
    return full.get(cell);
  }

  void setFull(int cell, boolean isFull) {
    full.set(cell, isFull);
  }

  int[] fullCells() {
    return full.stream().toArray();
  }

  int fullCount() {
    return full.cardinality();
  }

  void clear() {
    full.clear();
  }
}
