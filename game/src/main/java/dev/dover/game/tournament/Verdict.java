package dev.dover.game.tournament;

import java.util.Locale;

/** Says in plain words whether one of two entries is stronger, by an exact two-sided sign test. */
final class Verdict {
  private static final double SIGNIFICANT = 0.05;

  private Verdict() {}

  static String between(Standing first, Standing second) {
    Standing leader = first.wins() >= second.wins() ? first : second;
    Standing other = first.wins() >= second.wins() ? second : first;
    if (leader.wins() == 0) {
      return "The difference is not significant: every match was drawn.";
    }
    double p = chanceOfSuchALead(leader.wins(), other.wins());
    String evidence =
        String.format(
            Locale.ROOT,
            "%s won %d of %d decided matches (%s, sign test)",
            leader.name(),
            leader.wins(),
            leader.wins() + other.wins(),
            p < 0.001 ? "p < 0.001" : String.format(Locale.ROOT, "p = %.3f", p));
    return p < SIGNIFICANT
        ? leader.name() + " is significantly stronger than " + other.name() + ": " + evidence + "."
        : "The difference is not significant: " + evidence + ". More games may settle it.";
  }

  /** How often a fair coin splits at least this unevenly, either way. */
  static double chanceOfSuchALead(int wins, int losses) {
    int tosses = wins + losses;
    // In logarithms, since 2 to the power of -tosses soon underflows.
    double logTerm = -tosses * StrictMath.log(2);
    double tail = 0;
    for (int heads = 0; heads <= Math.min(wins, losses); heads++) {
      tail += StrictMath.exp(logTerm);
      logTerm += StrictMath.log((tosses - heads) / (heads + 1.0));
    }
    return Math.min(1, 2 * tail);
  }
}
