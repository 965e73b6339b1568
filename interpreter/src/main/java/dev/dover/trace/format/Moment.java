package dev.dover.trace.format;

import dev.dover.trace.model.History;
import dev.dover.trace.model.Run;
import dev.dover.trace.model.Step;

/** One step of one run. */
public record Moment(History history, int step) {
  Run run() {
    return history.run();
  }

  Step current() {
    return run().steps().get(step);
  }

  boolean isLast() {
    return step == run().lastStep();
  }
}
