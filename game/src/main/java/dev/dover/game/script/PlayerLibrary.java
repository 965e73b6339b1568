package dev.dover.game.script;

import dev.dover.Library;

/** The {@code player} library: all that a strategy can see and do. */
public final class PlayerLibrary {
  /** Built once, and shared by every context. */
  public static final Library LIBRARY = build();

  private PlayerLibrary() {}

  private static Library build() {
    Library.Builder library = Library.named("player").state(Seat.class, Referee::standalone);
    ClassNames.declare(library);
    VariableNames.declare(library);
    PieceNames.declare(library);
    BoardNames.declare(library);
    OrderNames.declare(library);
    return library.build();
  }
}
