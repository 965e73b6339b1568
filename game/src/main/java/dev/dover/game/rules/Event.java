package dev.dover.game.rules;

import dev.dover.Extensible;
import dev.dover.Position;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something that will happen to its target on its date. */
public final class Event extends Extensible {
  /** Which of the built-in classes of event this is. */
  public enum Kind {
    MOVE_EVENT,
    ATTACK_EVENT,
    CITY_GROW_EVENT,
    BUILD_EVENT,
    WALL_EVENT,
    TRIBUTE_EVENT,
    /** None of them: a mod's own. */
    EVENT;

    private final String className = "<" + name().toLowerCase(Locale.ROOT).replace('_', '-') + ">";

    public String className() {
      return className;
    }
  }

  private final Kind kind;
  double date;
  private @Nullable Object target;
  private @Nullable Piece unit;
  private @Nullable Position origin;
  private @Nullable String name;

  /** Drawn at random, it orders events of the same date so that neither side is favoured. */
  long lot;

  /** Where a queue last put it. */
  int index;

  public Event(Game game, Kind kind, double date, @Nullable Object target) {
    this.kind = kind;
    this.date = date;
    this.target = target;
    lot = game.dice().nextLong();
  }

  public Kind kind() {
    return kind;
  }

  /** The name of its class, without the brackets. */
  public String name() {
    return name != null ? name : kind.className().replaceAll("[<>]", "");
  }

  public void setName(String name) {
    this.name = name;
  }

  public double date() {
    return date;
  }

  public @Nullable Object target() {
    return target;
  }

  public void setTarget(@Nullable Object target) {
    this.target = target;
  }

  /** What a build event delivers. */
  public @Nullable Piece unit() {
    return unit;
  }

  public void setUnit(Piece unit) {
    this.unit = unit;
  }

  /** Where a script made it, to blame if it cannot be processed. */
  public @Nullable Position origin() {
    return origin;
  }

  public void setOrigin(Position origin) {
    this.origin = origin;
  }

  boolean isBefore(Event other) {
    return date < other.date || (date == other.date && lot < other.lot);
  }
}
