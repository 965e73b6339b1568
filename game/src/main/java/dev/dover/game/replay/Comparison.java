package dev.dover.game.replay;

import dev.dover.game.Happening;
import dev.dover.game.document.Json;
import dev.dover.game.document.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Listens to a match that is played again, and stops it at the first event that differs. */
final class Comparison implements Consumer<Happening> {
  /** Sentences for people, which a later release may word better. */
  private static final Set<String> WORDING = Set.of("message", "report", "verdict");

  private static final int LONGEST_QUOTE = 400;

  private final List<JsonObject> recorded;
  private int compared;

  Comparison(List<JsonObject> recorded) {
    this.recorded = recorded;
  }

  @Override
  public void accept(Happening happening) {
    JsonObject played = Events.encode(happening);
    compared++;
    if (compared > recorded.size()) {
      throw new Divergence(where(happening.day()), "nothing more", quote(played));
    }
    JsonObject expected = recorded.get(compared - 1);
    if (!facts(expected).sameAs(facts(played))) {
      throw new Divergence(where(happening.day()), quote(expected), quote(played));
    }
  }

  /** The match stopped, for the given reason, and the replay should stop too. */
  void finish(String played) {
    if (compared < recorded.size()) {
      throw new Divergence("event " + (compared + 1), quote(recorded.get(compared)), played);
    }
  }

  static void expectSame(String what, JsonObject recorded, JsonObject played) {
    if (!facts(recorded).sameAs(facts(played))) {
      throw new Divergence(what, quote(recorded), quote(played));
    }
  }

  private String where(double day) {
    return String.format(Locale.ROOT, "event %d, on day %.1f,", compared, day);
  }

  private static JsonObject facts(JsonObject object) {
    JsonObject facts = new JsonObject();
    for (String name : object.names()) {
      if (!WORDING.contains(name)) {
        facts.put(name, object.get(name));
      }
    }
    return facts;
  }

  private static String quote(JsonObject object) {
    String line = Json.line(object);
    return line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line;
  }
}
