package dev.dover.game.match;

import dev.dover.game.Happening;
import dev.dover.game.Program;
import java.util.ArrayList;
import java.util.List;

/** Short ways for tests to make players and to see what happened. */
final class Matches {
  private Matches() {}

  static Program script(String text) {
    return Program.of("mine.dyl", text);
  }

  /** A player whose method for tasks has this body, on line 2. */
  static Program tasks(String body) {
    return script("(define-method choose-new-task ((city <city>))\n" + body + ")");
  }

  static Program bundled(String name) {
    return Program.bundled(name).orElseThrow();
  }

  static List<Happening> record(Match.Builder match) {
    List<Happening> happenings = new ArrayList<>();
    match.listener(happenings::add).build().play();
    return happenings;
  }

  static <T extends Happening> List<T> only(Class<T> kind, List<Happening> happenings) {
    return happenings.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
