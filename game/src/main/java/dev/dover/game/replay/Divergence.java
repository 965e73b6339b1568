package dev.dover.game.replay;

/** A match that was played again did not go as its replay says. The message says where it left. */
public final class Divergence extends RuntimeException {
  private static final long serialVersionUID = 1;

  Divergence(String where, String recorded, String played) {
    super(where + " differs\n  recorded: " + recorded + "\n  played:   " + played);
  }
}
