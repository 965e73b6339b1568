package dev.dover.number;

import dev.dover.runtime.Budget;
import dev.dover.runtime.Census;
import dev.dover.runtime.Limits;

/** Budgets for testing code that runs without a script around it. */
final class Budgets {
  private Budgets() {}

  static Budget unlimited() {
    return ofSteps(Limits.NONE);
  }

  static Budget ofSteps(long steps) {
    return new Budget(
        new Limits(steps, Limits.NONE, 100, Limits.NONE, Limits.NONE),
        new Budget.Roots() {
          @Override
          public void addTo(Census census) {}

          @Override
          public long stackGrowth() {
            return 0;
          }

          @Override
          public void addInFlight(long bytes) {}
        });
  }
}
