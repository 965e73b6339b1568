package dev.dover.worlds.grid;

import java.util.Arrays;

/**
 * Explores the empty cells that some starting cells can reach, in time linear in the grid. The two
 * searches differ in one line: which end of the boundary gives the next cell.
 */
final class Search {
  /** Which cell of the boundary is explored next. */
  enum Order {
    OLDEST_FIRST,
    NEWEST_FIRST
  }

  private final Grid grid;
  private final int unreached;
  private final int[] distances;
  private final int[] boundary;
  private final int[] visits;
  private int oldest;
  private int end;
  private int visited;

  private Search(Grid grid) {
    this.grid = grid;
    unreached = grid.cells();
    distances = new int[grid.cells()];
    boundary = new int[grid.cells()];
    visits = new int[grid.cells()];
    Arrays.fill(distances, unreached);
  }

  /** Searches from the starts that are empty, moving in 4 or 8 {@code ways}. */
  static Search of(Grid grid, int[] starts, int ways, Order order) {
    Search search = new Search(grid);
    for (int start : starts) {
      search.reach(start, 0);
    }
    search.explore(ways, order);
    return search;
  }

  private void explore(int ways, Order order) {
    while (oldest < end) {
      int cell = order == Order.OLDEST_FIRST ? boundary[oldest++] : boundary[--end];
      visits[visited++] = cell;
      for (int direction = 0; direction < ways; direction++) {
        reach(grid.neighbour(cell, direction), distances[cell] + 1);
      }
    }
  }

  private void reach(int cell, int distance) {
    if (cell != Grid.OFF_GRID && distances[cell] == unreached && !grid.isFull(cell)) {
      distances[cell] = distance;
      boundary[end++] = cell;
    }
  }

  /** The cells in the order that they were explored. */
  int[] visits() {
    return Arrays.copyOf(visits, visited);
  }

  /** For each cell, the moves that reached it, or else the number of cells in the grid. */
  int[] distances() {
    return distances;
  }
}
