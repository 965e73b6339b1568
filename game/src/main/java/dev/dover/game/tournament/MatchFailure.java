package dev.dover.game.tournament;

import dev.dover.DoverException;

/** A mod failed, which stops a tournament. The message gives the command that plays that match. */
public final class MatchFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final DoverException inMod;

  MatchFailure(String command, DoverException inMod) {
    super("a mod stopped this match: " + command, inMod);
    this.inMod = inMod;
  }

  /** The mod's error. */
  public DoverException inMod() {
    return inMod;
  }
}
