package dev.dover.game.replay;

import dev.dover.DoverException;
import dev.dover.game.Happening;
import dev.dover.game.MatchResult;
import dev.dover.game.document.Json;
import dev.dover.game.document.JsonObject;
import dev.dover.game.document.MalformedDocument;
import dev.dover.game.document.Page;
import dev.dover.game.document.Release;
import dev.dover.game.match.Match;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A finished match with every script that played in it. Reading and showing one runs no script. It
 * is immutable, and any thread may use it.
 */
public final class Replay {
  private static final String FORMAT = "dover-replay";
  private static final int VERSION = 1;

  /** A document takes some ten times its size in memory. */
  private static final int HEAP_PER_BYTE = 16;

  private final JsonObject document;
  private final String engine;
  private final Setup setup;
  private final JsonObject constants;
  private final List<JsonObject> events;
  private final JsonObject outcome;
  private final MatchResult result;

  private Replay(JsonObject document) throws MalformedDocument {
    this.document = document;
    engine = document.text("engine");
    setup = new Setup(document);
    constants = document.object("constants");
    events = document.objects("events");
    for (JsonObject event : events) {
      Events.check(event);
    }
    outcome = document.object("result");
    result = Outcome.read(document);
  }

  /** Plays the match, in place of any listener it has, and records it. */
  public static Replay record(Match match) {
    List<Happening> happenings = new ArrayList<>();
    match.toBuilder().listener(happenings::add).build().play();
    return of(match, happenings);
  }

  /** The replay of a match that has been played, from all that its listener heard. */
  public static Replay of(Match match, List<Happening> happenings) {
    if (happenings.isEmpty()
        || !(happenings.get(happenings.size() - 1) instanceof Happening.Ended end)) {
      throw new IllegalArgumentException("a replay needs a match that has ended");
    }
    JsonObject document = JsonObject.ofFormat(FORMAT, VERSION).put("engine", Release.VERSION);
    Setup.write(match, happenings, document);
    document.put("constants", startingConstants(happenings));
    document.put("result", Outcome.write(end.result()));
    document.put("events", happenings.stream().map(Events::encode).toList());
    try {
      return new Replay(document);
    } catch (MalformedDocument e) {
      throw new IllegalArgumentException("this match cannot be stored: " + e.getMessage(), e);
    }
  }

  /**
   * Reads a file that holds {@link #toJson} or {@link #toHtml}.
   *
   * @throws ReplayException if it is damaged, too new or something else altogether
   */
  public static Replay read(Path file) throws IOException {
    byte[] saved = bytesOf(file);
    try {
      JsonObject document = Json.parse(Page.dataOf(saved).orElse(saved));
      if (!FORMAT.equals(document.get("format"))) {
        throw refusal(file, "this is not a replay", "dover play --replay FILE makes one");
      }
      int version = document.whole("version", 1, Integer.MAX_VALUE);
      if (version > VERSION) {
        throw refusal(
            file,
            "this replay has format version " + version + ", which is newer than this Dover",
            "Dover " + Release.VERSION + " reads version " + VERSION + "; upgrade to open it");
      }
      return new Replay(document);
    } catch (MalformedDocument e) {
      throw new ReplayException(
          file.toString(),
          e.line(),
          e.column(),
          "this is a damaged replay, or no replay: " + e.getMessage(),
          "copy it again, or make it again with dover play --replay FILE");
    }
  }

  /** The release of Dover that played the match. */
  public String engine() {
    return engine;
  }

  /** How the match ended, as recorded. */
  public MatchResult result() {
    return result;
  }

  /** How many decisions the players' scripts made. They are numbered from 1. */
  public int decisions() {
    return (int) events.stream().filter(event -> "decision".equals(event.get("type"))).count();
  }

  /**
   * The match, ready to be played again once, with its recorded scripts and typed lines. Limits far
   * above the standard ones are lowered. Playing it throws {@link Divergence} at the first event
   * that is not as recorded, unless its listener is replaced.
   */
  public Match match() {
    return setup.match().listener(new Comparison(events)).build();
  }

  /**
   * Plays the match again.
   *
   * @throws Divergence if it does not go as recorded
   */
  public void verify() {
    verify(match());
  }

  /** Like {@link #verify()}, but plays a changed {@link #match}: in another tier, say. */
  public void verify(Match match) {
    Comparison comparison = new Comparison(events);
    List<Happening> happenings = new ArrayList<>();
    MatchResult played;
    try {
      played = match.toBuilder().listener(comparison.andThen(happenings::add)).build().play();
    } catch (DoverException inMod) {
      comparison.finish(inMod.report());
      throw inMod;
    }
    comparison.finish("nothing more");
    Comparison.expectSame("the table of constants", constants, startingConstants(happenings));
    Comparison.expectSame("the result", outcome, Outcome.write(played));
  }

  /** The stored form. The same match gives the same text on every JDK and in every locale. */
  public String toJson() {
    return Json.document(document);
  }

  /** The viewer: one page that needs no network, and that {@link #read} also takes. */
  public String toHtml() {
    return Page.render("viewer.html", document);
  }

  private static JsonObject startingConstants(List<Happening> happenings) {
    JsonObject constants = new JsonObject();
    for (Happening happening : happenings) {
      if (happening instanceof Happening.ConstantSet set
          && !constants.names().contains(set.name())) {
        constants.put(set.name(), set.value());
      }
    }
    return constants;
  }

  private static byte[] bytesOf(Path file) throws IOException {
    int most = (int) Math.min(1 << 28, Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE);
    try (InputStream in = Files.newInputStream(file)) {
      byte[] saved = in.readNBytes(most + 1);
      if (saved.length > most) {
        String problem = "this file is over " + (most >> 20) + " MB, too large to read as a replay";
        throw refusal(file, problem, "check that it is the file you meant");
      }
      return saved;
    }
  }

  private static ReplayException refusal(Path file, String problem, String advice) {
    return new ReplayException(file.toString(), 1, 1, problem, advice);
  }
}
