package dev.dover.game.rules;

import java.util.Locale;

/** The built-in classes that a piece can belong to. A mod's piece may be both city and unit. */
public enum Role {
  CITY,
  INTERACTIVE_CITY,
  SCRIPTED_CITY,
  UNIT,
  ARMY_UNIT,
  TANK_CORPS,
  AIR_CORPS;

  private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final String className = "<" + word + ">";

  /** The class's name without its brackets. */
  public String word() {
    return word;
  }

  public String className() {
    return className;
  }
}
