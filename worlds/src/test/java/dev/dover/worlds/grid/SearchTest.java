package dev.dover.worlds.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dover.worlds.grid.Search.Order;
import java.util.Arrays;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SearchTest {
  private static final int HEIGHT = 5;
  private static final int WIDTH = 7;
  private static final int CELLS = HEIGHT * WIDTH;

  @Property(tries = 200, seed = "10")
  void agreesWithRelaxingEveryPairOfCells(
      @ForAll @Size(max = 20) Set<@IntRange(max = CELLS - 1) Integer> full,
      @ForAll @Size(max = 3) Set<@IntRange(max = CELLS - 1) Integer> starts,
      @ForAll boolean diagonals) {
    Grid grid = new Grid(HEIGHT, WIDTH);
    full.forEach(cell -> grid.setFull(cell, true));
    int[] from = starts.stream().mapToInt(Integer::intValue).toArray();
    Search breadth = Search.of(grid, from, diagonals ? 8 : 4, Order.OLDEST_FIRST);
    Search depth = Search.of(grid, from, diagonals ? 8 : 4, Order.NEWEST_FIRST);

    int[] expected = relaxed(full, starts, diagonals);
    assertThat(breadth.distances()).isEqualTo(expected);
    assertThat(Arrays.stream(breadth.visits()).map(cell -> expected[cell]).toArray())
        .isEqualTo(Arrays.stream(expected).filter(moves -> moves < CELLS).sorted().toArray());
    assertThat(depth.visits()).containsExactlyInAnyOrder(breadth.visits());
  }

  private static int[] relaxed(Set<Integer> full, Set<Integer> starts, boolean diagonals) {
    int[] moves = new int[CELLS];
    Arrays.setAll(moves, cell -> starts.contains(cell) && !full.contains(cell) ? 0 : CELLS);
    for (int round = 0; round < CELLS; round++) {
      for (int a = 0; a < CELLS; a++) {
        for (int b = 0; b < CELLS; b++) {
          int down = Math.abs(a / WIDTH - b / WIDTH);
          int across = Math.abs(a % WIDTH - b % WIDTH);
          if ((diagonals ? Math.max(down, across) : down + across) == 1 && !full.contains(b)) {
            moves[b] = Math.min(moves[b], moves[a] + 1);
          }
        }
      }
    }
    return moves;
  }
}
