package dev.dover.game;

import dev.dover.Context;
import dev.dover.Value;
import java.util.List;

/**
 * One call of a player's script that is about to be made.
 *
 * @param number counted from 1 over both sides, as in {@link Happening.Decided}
 * @param context the player's own
 * @param function {@code choose-new-task} or {@code choose-move}
 */
public record Decision(
    int number, double day, Side side, Context context, String function, List<Object> arguments) {

  /** Makes the call. */
  public Value call() {
    return context.call(function, arguments.toArray());
  }

  /** Stands between a match and its players, to watch or trace their decisions. */
  @FunctionalInterface
  public interface Hook {
    /**
     * Returns the value of {@link Decision#call}, which it calls once. A script's exception that
     * passes through is the player's fault; any other stops the match and is thrown to its caller.
     */
    Value around(Decision decision);
  }
}
