package dev.dover.game;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a match ended.
 *
 * @param day the date on which it ended
 * @param winner null for a draw
 * @param faults both players' faults, in order of date
 */
public record MatchResult(
    long seed,
    double day,
    @Nullable Side winner,
    Reason reason,
    City london,
    City paris,
    List<Fault> faults) {

  /** Copies the list of faults. */
  public MatchResult {
    faults = List.copyOf(faults);
  }

  /** Why a match ended as it did. */
  public enum Reason {
    /** Play stopped, and one city was larger. */
    SIZE,
    /** The loser's size fell to 0. */
    DESTROYED,
    /** The loser made too many faults, or did not load. */
    FORFEIT,
    /** Neither side won. */
    DRAW
  }

  /**
   * One side at the end.
   *
   * @param land the number of places that it held
   * @param steps the steps of all its decisions
   */
  public record City(String player, int size, int wall, int land, int faults, long steps) {}

  /** The given side at the end. */
  public City city(Side side) {
    return side == Side.LONDON ? london : paris;
  }

  /** One sentence that says who won and why. */
  public String verdict() {
    String when = String.format(Locale.ROOT, "on day %.1f", day);
    if (winner == null) {
      return "A draw "
          + when
          + ": London has size "
          + london.size
          + " and Paris "
          + paris.size
          + ".";
    }
    Side loser = winner.opponent();
    String why =
        switch (reason) {
          case DESTROYED -> loser.title() + " is destroyed";
          case FORFEIT -> loser.title() + " forfeits because of its faults";
          case SIZE, DRAW ->
              "it is the larger city, " + city(winner).size + " to " + city(loser).size;
        };
    return winner.title() + " (" + city(winner).player + ") wins " + when + ": " + why + ".";
  }
}
