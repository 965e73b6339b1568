package dev.dover.worlds.grid;

import dev.dover.Call;
import dev.dover.HostType;
import dev.dover.Library;
import dev.dover.Script;
import dev.dover.Value;
import dev.dover.worlds.grid.Search.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Declares the names of {@code (use grid)}. */
public final class GridLibrary {
  private static final long MOST_CELLS = 1L << 30;
  private static final int BYTES_PER_SEARCHED_CELL = 12;
  private static final int BYTES_PER_LISTED_CELL = 160;
  private static final int BYTES_PER_DISTANCE = 4;
  private static final String AT_CELL = " (grid <grid>) (row <integer>) (column <integer>))";
  private static final String FROM_CELLS = " (grid <grid>) (starts <collection>) #key diagonals)";
  private static final String SMALL = "(make <grid> height: 2 width: 3)";

  private GridLibrary() {}

  /** Builds the library, given its Dylan part. */
  public static Library build(Script prelude) {
    Library.Builder library = Library.named("grid");
    declareGrids(library);
    declareCells(library);
    declareSearches(library);
    return library.script(prelude).build();
  }

  private static void declareGrids(Library.Builder library) {
    library
        .type(
            HostType.of("<grid>", Grid.class)
                .maker("height width", GridLibrary::make)
                .printer(grid -> "#<grid " + grid.height() + " by " + grid.width() + ">")
                .footprint(grid -> 64 + grid.cells() / 8))
        .doc(
            "A rectangle of cells, all empty at first. make takes height: and width:. A cell is"
                + " the list (row column), counted from 0. Classes may inherit from it.",
            SMALL + " ; => #<grid 2 by 3>")
        .method("grid-height", Grid.class, Grid::height)
        .doc("The number of rows.", "(grid-height " + SMALL + ") ; => 2")
        .method("grid-width", Grid.class, Grid::width)
        .doc("The number of columns.", "(grid-width " + SMALL + ") ; => 3")
        .method("(clear! (grid <grid>))", GridLibrary::clear)
        .doc(
            "Empties every cell, and returns the grid.",
            "(full-cells (clear! " + SMALL + ")) ; => ()")
        .method("(full-cells (grid <grid>))", GridLibrary::fullCells)
        .doc(
            "A list of the full cells, row by row.",
            "(full-cells (set-full! " + SMALL + " 1 2)) ; => ((1 2))");
  }

  private static void declareCells(Library.Builder library) {
    library
        .method(
            "(on-grid?" + AT_CELL,
            call -> find(grid(call), call.get(1), call.get(2)) != Grid.OFF_GRID)
        .doc("Whether the grid has this cell.", "(on-grid? " + SMALL + " 2 0) ; => #f")
        .method("(cell-full?" + AT_CELL, call -> grid(call).isFull(cell(call)))
        .doc("Whether a cell is full.", "(cell-full? " + SMALL + " 0 0) ; => #f")
        .method("(cell-empty?" + AT_CELL, call -> !grid(call).isFull(cell(call)))
        .doc("Whether a cell is empty.", "(cell-empty? " + SMALL + " 0 0) ; => #t")
        .method("(set-full!" + AT_CELL, call -> setFull(call, true))
        .doc(
            "Fills a cell, and returns the grid.",
            "(cell-full? (set-full! " + SMALL + " 0 1) 0 1) ; => #t")
        .method("(set-empty!" + AT_CELL, call -> setFull(call, false))
        .doc(
            "Empties a cell, and returns the grid.",
            "(cell-full? (set-empty! " + SMALL + " 0 1) 0 1) ; => #f")
        .method("(four-neighbours" + AT_CELL, call -> neighbours(call, 4))
        .doc(
            "The cells above, below, left and right of a cell that are on the grid, full or not.",
            "(four-neighbours " + SMALL + " 0 0) ; => ((1 0) (0 1))")
        .method("(eight-neighbours" + AT_CELL, call -> neighbours(call, 8))
        .doc(
            "The four neighbours of a cell, then the diagonal ones.",
            "(eight-neighbours " + SMALL + " 0 0) ; => ((1 0) (0 1) (1 1))");
  }

  private static void declareSearches(Library.Builder library) {
    library
        .method(
            "(breadth-first-search" + FROM_CELLS,
            call -> listed(call, search(call, Order.OLDEST_FIRST).visits()))
        .doc(
            "A list of the empty cells that can be reached from the cells starts, nearest first."
                + " Moves are four-way, or eight-way with diagonals: #t.",
            "(breadth-first-search "
                + SMALL
                + " '((0 0))) ; => ((0 0) (1 0) (0 1) (1 1) (0 2) (1 2))")
        .method(
            "(depth-first-search" + FROM_CELLS,
            call -> listed(call, search(call, Order.NEWEST_FIRST).visits()))
        .doc(
            "The cells of breadth-first-search, in the order that a stack gives: each is followed"
                + " by the neighbour found last.",
            "(depth-first-search "
                + SMALL
                + " '((0 0))) ; => ((0 0) (0 1) (0 2) (1 2) (1 1) (1 0))")
        .method("(distance-field" + FROM_CELLS, GridLibrary::distanceField)
        .doc(
            "An array that gives each cell's distance, in moves through empty cells, from the"
                + " nearest of starts. Full and unreachable cells have height times width.",
            "(as <list> (distance-field " + SMALL + " '((0 0)))) ; => (0 1 2 1 2 3)");
  }

  private static Grid make(Call call) {
    int height = side(call, "height");
    int width = side(call, "width");
    long cells = (long) height * width;
    call.allocate(cells / 8);
    if (cells > MOST_CELLS) {
      throw call.error(
          "a grid of " + height + " by " + width + " is too large",
          "a grid has at most " + MOST_CELLS + " cells");
    }
    call.charge(cells / 512);
    return new Grid(height, width);
  }

  private static int side(Call call, String keyword) {
    Value side =
        call.keyword(keyword)
            .orElseThrow(
                () ->
                    call.error(
                        "a grid needs " + keyword + ":",
                        "for example (make " + call.madeClassName() + " height: 30 width: 40)"));
    if (!side.isInteger() || side.asDouble() < 1 || side.asDouble() > MOST_CELLS) {
      throw call.error(
          "a grid's "
              + keyword
              + " must be a whole number from 1 to "
              + MOST_CELLS
              + ", not "
              + side);
    }
    return side.asInt();
  }

  private static Value clear(Call call) {
    call.charge(grid(call).cells() / 512);
    grid(call).clear();
    return call.get(0);
  }

  private static Value setFull(Call call, boolean full) {
    grid(call).setFull(cell(call), full);
    return call.get(0);
  }

  private static List<List<Integer>> fullCells(Call call) {
    Grid grid = grid(call);
    call.charge(grid.cells() / 512);
    call.allocate((long) grid.fullCount() * Integer.BYTES);
    return listed(call, grid.fullCells());
  }

  private static List<List<Integer>> neighbours(Call call, int ways) {
    Grid grid = grid(call);
    int cell = cell(call);
    return listed(
        call,
        IntStream.range(0, ways)
            .map(direction -> grid.neighbour(cell, direction))
            .filter(neighbour -> neighbour != Grid.OFF_GRID)
            .toArray());
  }

  private static Object distanceField(Call call) {
    call.allocate((long) grid(call).cells() * BYTES_PER_DISTANCE);
    int[] distances = search(call, Order.OLDEST_FIRST).distances();
    Object[] vector = Arrays.stream(distances).asLongStream().boxed().toArray();
    return call.tailCall(call.context().get("%field"), call.get(0), vector);
  }

  private static Search search(Call call, Order order) {
    Grid grid = grid(call);
    int[] starts = call.get(1).asList().stream().mapToInt(start -> cell(call, start)).toArray();
    call.charge((long) grid.cells() + starts.length);
    call.allocate((long) grid.cells() * BYTES_PER_SEARCHED_CELL);
    boolean diagonals = call.keyword("diagonals").map(Value::isTrue).orElse(false);
    return Search.of(grid, starts, diagonals ? 8 : 4, order);
  }

  private static List<List<Integer>> listed(Call call, int[] cells) {
    call.charge(cells.length);
    call.allocate((long) cells.length * BYTES_PER_LISTED_CELL);
    Grid grid = grid(call);
    List<List<Integer>> listed = new ArrayList<>(cells.length);
    for (int cell : cells) {
      listed.add(List.of(grid.row(cell), grid.column(cell)));
    }
    return listed;
  }

  private static Grid grid(Call call) {
    return call.get(0, Grid.class);
  }

  private static int cell(Call call) {
    return cell(call, call.get(1), call.get(2));
  }

  private static int cell(Call call, Value pair) {
    List<Value> parts = pair.isCollection() ? pair.asList() : List.of();
    if (parts.size() != 2 || !parts.get(0).isInteger() || !parts.get(1).isInteger()) {
      throw call.error(
          pair + " is not a cell",
          "a cell is a list (row column), and starts is a list of cells, like '((0 2))");
    }
    return cell(call, parts.get(0), parts.get(1));
  }

  private static int cell(Call call, Value row, Value column) {
    Grid grid = grid(call);
    int cell = find(grid, row, column);
    if (cell == Grid.OFF_GRID) {
      throw call.error(
          "the cell (" + row + " " + column + ") is off the grid",
          "rows go from 0 to "
              + (grid.height() - 1)
              + " and columns from 0 to "
              + (grid.width() - 1));
    }
    return cell;
  }

  /** Goes by way of doubles, which turn an integer of any size into some cell off the grid. */
  private static int find(Grid grid, Value row, Value column) {
    return grid.cellAt((long) row.asDouble(), (long) column.asDouble());
  }
}
