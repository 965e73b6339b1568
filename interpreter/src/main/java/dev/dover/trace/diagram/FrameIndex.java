package dev.dover.trace.diagram;

import dev.dover.trace.model.History;
import dev.dover.trace.model.Run;
import dev.dover.trace.model.Thing;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A run's frames in plain arrays, since each of a long run's sheets looks at all of them. */
final class FrameIndex {
  /** The number of frames, with the global one. The objects' indices start here. */
  final int count;

  final int[] parent;
  final int[] born;
  final int[] lastUsed;
  final int[] death;

  /** The closures that were made during the run. */
  final int[] closures;

  FrameIndex(History history) {
    Run run = history.run();
    count = (int) run.things().stream().filter(Thing::isFrame).count();
    parent = forEachFrame(i -> run.thing(i).link());
    born = forEachFrame(i -> run.thing(i).born());
    lastUsed = forEachFrame(i -> run.thing(i).lastUsed());
    death = forEachFrame(history::death);
    closures =
        IntStream.range(count, run.things().size())
            .filter(i -> run.thing(i).kind() == Thing.Kind.CLOSURE && run.thing(i).born() > 0)
            .toArray();
  }

  private int[] forEachFrame(IntUnaryOperator property) {
    return IntStream.range(0, count).map(property).toArray();
  }
}
