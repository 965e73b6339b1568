package dev.dover.bench;

import dev.dover.Context;
import dev.dover.Script;
import dev.dover.Value;
import dev.dover.worlds.Worlds;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Shows that a tick of Zombies and a distance field take time linear in their size. Run it from the
 * project's root. It exits with status 1 if either grows too fast.
 */
public final class WorldsScaling {
  private static final int WARM_ROUNDS = 2;
  private static final int ROUNDS = 5;

  /** Some work, how many zombies or cells it has, and how often one round repeats it. */
  private record Load(String name, long size, int repeats, Value work) {}

  private WorldsScaling() {}

  public static void main(String[] arguments) throws IOException {
    double ticks = compare("zombie", zombieTicks());
    System.out.printf(
        Locale.ROOT, "1,000 zombies cost %.1f times 100 (at most 12)%n%n", 10 * ticks);
    double fields = compare("cell", distanceFields());
    System.out.printf(
        Locale.ROOT,
        "a cell of the largest field costs %.2f times one of the smallest (at most 2)%n",
        fields);
    System.exit(ticks <= 1.2 && fields <= 2 ? 0 : 1);
  }

  /** A whole tick: everyone moves, the end is tested, and the scene is built. */
  private static List<Load> zombieTicks() throws IOException {
    Context context = running("zombies");
    context.eval(
        """
        (define (ticker count)
          (bind ((world (move-everyone (make-zworld resting (generate-zombies count)))))
            (method ()
              (bind ((next (move-everyone world)))
                (the-end next)
                (draw-zworld next)))))
        """);
    return List.of(
        new Load("100 zombies", 100, 200, context.call("ticker", 100)),
        new Load("1,000 zombies", 1000, 20, context.call("ticker", 1000)));
  }

  /** A fifth of the cells are obstacles, and one zombie stands in the open first row. */
  private static List<Load> distanceFields() throws IOException {
    Context context = running("apocalypse");
    context.eval(
        """
        (define (surveyor height width)
          (bind ((world (make <apocalypse> height: height width: width zombies: '((0 0)))))
            (dotimes (n (floor/ (* height width) 5))
              (add-obstacle! world (+ 1 (random (- height 1))) (random width)))
            (method () (compute-distance-field world 'zombie))))
        """);
    List<Load> loads = new ArrayList<>();
    for (int[] sides : new int[][] {{30, 40}, {100, 100}, {300, 300}, {1000, 1000}}) {
      int cells = sides[0] * sides[1];
      Value work = context.call("surveyor", sides[0], sides[1]);
      loads.add(new Load(sides[0] + " by " + sides[1], cells, 1_000_000 / cells, work));
    }
    return loads;
  }

  private static Context running(String game) throws IOException {
    Context context =
        Context.builder()
            .offer(Worlds.library())
            .offer(Worlds.gridLibrary())
            .maxSteps(Context.UNLIMITED)
            .build();
    context.eval(Script.read(Path.of("scripts", "worlds", game, "model.dyl")));
    return context;
  }

  /** Prints each load's median, and returns the last one's cost for each unit over the first's. */
  private static double compare(String unit, List<Load> loads) {
    double[][] nanos = new double[loads.size()][ROUNDS];
    // The loads take turns, so that a change in the machine's speed falls on all of them.
    for (int round = -WARM_ROUNDS; round < ROUNDS; round++) {
      for (int i = 0; i < loads.size(); i++) {
        nanos[i][Math.max(0, round)] = time(loads.get(i));
      }
    }
    double[] perUnit = new double[loads.size()];
    for (int i = 0; i < loads.size(); i++) {
      Arrays.sort(nanos[i]);
      double median = nanos[i][ROUNDS / 2];
      perUnit[i] = median / loads.get(i).size();
      System.out.printf(
          Locale.ROOT,
          "%-14s %9.3f ms %8.0f ns a %s%n",
          loads.get(i).name(),
          median / 1e6,
          perUnit[i],
          unit);
    }
    return perUnit[loads.size() - 1] / perUnit[0];
  }

  /** The thread's processor time for one repeat, in nanoseconds. */
  private static double time(Load load) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    for (int i = 0; i < load.repeats(); i++) {
      load.work().call();
    }
    long end = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    return (double) (end - start) / load.repeats();
  }
}
